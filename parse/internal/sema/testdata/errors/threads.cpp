#include <thread>
thread_local int own; /* UNSUPPORTED "thread_local in a program that starts threads" */
int main() { std::thread([] { own++; }).join(); }
