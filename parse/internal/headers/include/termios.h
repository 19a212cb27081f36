#pragma once
#include <sys/types.h>

#define NCCS 32
#define VTIME 5
#define VMIN 6
#define ICRNL 0400
#define IXON 02000
#define OPOST 1
#define ISIG 1
#define ICANON 2
#define ECHO 010
#define ECHOE 020
#define ECHONL 0100
#define IEXTEN 0100000
#define TCSANOW 0
#define TCSADRAIN 1
#define TCSAFLUSH 2

typedef unsigned tcflag_t, speed_t;
typedef unsigned char cc_t;

struct [[decuda::go("libc.Termios")]] termios {
    tcflag_t c_iflag [[decuda::go("Iflag")]];
    tcflag_t c_oflag [[decuda::go("Oflag")]];
    tcflag_t c_cflag [[decuda::go("Cflag")]];
    tcflag_t c_lflag [[decuda::go("Lflag")]];
    cc_t c_line [[decuda::go("Line")]];
    cc_t c_cc [[decuda::go("Cc")]][32];
    speed_t c_ispeed [[decuda::go("Ispeed")]];
    speed_t c_ospeed [[decuda::go("Ospeed")]];
};

[[decuda::go("libc.Tcgetattr")]] int tcgetattr(int fd, [[decuda::ref]] struct termios *settings);
[[decuda::go("libc.Tcsetattr")]] int tcsetattr(int fd, int when, [[decuda::ref]] const struct termios *settings);
