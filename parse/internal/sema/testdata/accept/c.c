enum Colour { red, green };
struct Outer { struct Inner { int n; } inner; enum { flag = 4 } kind; };
struct Inner reachable;
int Outer, class, new;
int tentative; int tentative; int tentative = 3;
int old(); int old(int n) { return n; }
int sparse[] = {[5] = 1, 2};
struct Outer designated = {.kind = flag, .inner.n = 1};
_Static_assert(sizeof('a') == 4 && sizeof(1 < 2) == 4 && sizeof sparse == 28 && sizeof(struct {}) == 0, "");
int use(void *p, int n, double rows[n][n]) {
	int *q = p; enum Colour c = 1; c++;
	int *literal = (int[]){1, 2};
	return *q + c + *literal + rows[1][1];
}
