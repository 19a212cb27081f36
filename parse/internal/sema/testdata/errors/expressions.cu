struct Opaque;
struct Shape { virtual void draw() = 0; }; /* NOTE "draw is pure virtual" */
struct Unique { Unique(); Unique(const Unique &) = delete; };
void one(int &); /* NOTE "one.* is declared here" */
void two(int); /* NOTE "candidate two.int." */
void two(long); /* NOTE "candidate two.long." */
int body(const int k, int *p, float f, Opaque *o, Unique u) {
	k = 1; /* ERROR "read-only" */
	1 = k; /* ERROR "cannot be assigned" */
	p = f; /* ERROR "float does not convert to int \*" */
	f % 2; /* ERROR "no operator% takes the arguments .float, int." */
	o++; /* ERROR "Opaque is incomplete" */
	one(1); /* ERROR "argument 1: int & cannot refer to a temporary" */
	one(); /* ERROR "one takes 1 argument, not 0" */
	two(1u); /* ERROR "ambiguous" */
	two(p); /* ERROR "no two takes the arguments .int \*." */
	Shape s; /* ERROR "Shape is abstract" */
	Unique v = u; /* ERROR "is deleted" */
	int many[1] = {1, 2}; /* ERROR "too many initialisers" */
	static int varying[k]; /* ERROR "not a constant" */
	static_cast<float *>(p); /* ERROR "cannot be cast" */
	[] { return f; }; /* ERROR "f is not captured" */
	switch (k) { case 1: case 1: ; } /* ERROR "two cases for 1" */
	break; /* ERROR "not within a loop" */
	struct { __int128 wide : 70; } bits; /* UNSUPPORTED "a bit-field of 128 bits" */
	return; /* ERROR "must return a value" */
}
void gap(int a = 1, int b);
void call_gap() { gap(); } /* ERROR "parameter 2 of gap has no default" */
