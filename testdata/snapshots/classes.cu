#include <iostream>
#include <vector>

struct Point {
    float x, y;
    __host__ __device__ Point operator+(const Point &other) const { return {x + other.x, y + other.y}; }
};

// A Particle is a point that moves.
struct Particle : Point {
    Point velocity;
    bool alive; // false once it has left the box

    __device__ void move() {
        static_cast<Point &>(*this) = *this + velocity;
        alive = x < 10 && y < 10;
    }
};

template <int Steps>
__global__ void advance(Particle *particles) {
    for (int step = 0; step < Steps; step++) particles[threadIdx.x].move();
}

int main() {
    Particle *particles;
    cudaMallocManaged(&particles, 4 * sizeof(Particle));
    for (int i = 0; i < 4; i++) particles[i].velocity = {float(i), 1};
    advance<5><<<1, 4>>>(particles);
    cudaDeviceSynchronize();

    std::vector<int> survivors;
    for (int i = 0; i < 4; i++)
        if (particles[i].alive) survivors.push_back(i);
    for (int i : survivors) std::cout << i << " is at " << particles[i].x << ", " << particles[i].y << '\n';
}
