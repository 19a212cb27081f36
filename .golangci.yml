version: "2"
linters:
  default: standard
  enable:
    - nolintlint
  settings:
    errcheck:
      exclude-functions:
        # A terminal that cannot be written to cannot be told so either.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
