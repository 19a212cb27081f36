// libcu++'s cuda::std is std here, since the built-in standard headers serve device code too.
#pragma once

namespace std {}
namespace cuda {
namespace std { using namespace ::std; }
}
