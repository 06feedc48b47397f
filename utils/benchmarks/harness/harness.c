// Prints a line for each kernel: its name, its checksum and its best time in
// nanoseconds. Given a name, runs only that kernel, once.
#include "harness.h"
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static uint64_t Checksum;
static int Checking;
static double Started, Took;

static double now(void) {
  struct timespec T;
  clock_gettime(CLOCK_MONOTONIC, &T);
  return T.tv_sec * 1e9 + T.tv_nsec;
}

void benchStart(void) { Started = now(); }

void benchStop(void) { Took = now() - Started; }

void benchCheck(const void *Data, size_t Size) {
  for (size_t I = 0; Checking && I < Size; I += sizeof(uint64_t)) {
    uint64_t Word = 0;
    memcpy(&Word, (const char *)Data + I, Size - I < 8 ? Size - I : 8);
    Checksum = ((Checksum ^ Word) * 1099511628211U) ^ (Checksum >> 29);
  }
}

int main(int Argc, char **Argv) {
  for (const struct Kernel *K = Kernels; K->Name; K++) {
    if (Argc > 1 && strcmp(Argv[1], K->Name))
      continue;
    Checksum = 0;
    Checking = 1;
    double End = now() + 4e6;
    K->Run();
    Checking = 0;
    double Best = Took;
    while (Argc == 1 && now() < End) {
      K->Run();
      Best = Took < Best ? Took : Best;
    }
    printf("%s %lx %f\n", K->Name, (unsigned long)Checksum, Best);
  }
}
