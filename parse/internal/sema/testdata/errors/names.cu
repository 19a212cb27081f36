#include <vector>
using std::no_such_thing; /* UNSUPPORTED "std::no_such_thing is not supported by decuda" */
Missing global; /* ERROR "Missing is not declared" */
struct Point { int x; };
struct Point { int y; }; /* ERROR "Point is defined twice" */
namespace a { int twin; } namespace b { int twin; }
using namespace a; using namespace b;
int before() { return after(); } /* ERROR "after is not declared" */
int after() { return global.anything; }
void body(Point p, Point *q) {
	p.z = 1; /* ERROR "Point has no member named z" */
	q.x = 1; /* ERROR "has no member named x" */
	Unknown u; /* ERROR "Unknown is not declared" */
	u.use();
	auto lost = nowhere; /* ERROR "nowhere is not declared" */
	lost++;
	twin = 1; /* ERROR "twin is ambiguous" */
	a::other = 1; /* ERROR "a::other is not declared" */
	cudaNoSuchCall(); /* UNSUPPORTED "cudaNoSuchCall is not supported" */
	std::vector<int>().no_such_member(); /* UNSUPPORTED "no_such_member" */
	int n; float n; /* ERROR "n is declared twice" */
	goto end; /* ERROR "no label end" */
}
int twice() { return 1; } /* NOTE "the first definition" */
int twice() { return lacking; } /* ERROR "twice is defined twice" */ /* ERROR "lacking is not declared" */
