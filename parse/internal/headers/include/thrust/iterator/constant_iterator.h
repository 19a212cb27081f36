#pragma once
#include <decuda/thrust/all.h>
