// Copies of GNU getopt compile to nothing when they find this.
#pragma once
#define _GNU_GETOPT_INTERFACE_VERSION 2
