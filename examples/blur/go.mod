module example.com/blur

go 1.26.0
