// What a workload and the harness give each other.
#ifndef HARNESS_H
#define HARNESS_H

#include <stddef.h>

struct Kernel {
  const char *Name;
  // Sets up its input, and works between benchStart() and benchStop().
  void (*Run)(void);
};

// The last has no name.
extern const struct Kernel Kernels[];

void benchStart(void);
void benchStop(void);
// Adds a result to the kernel's checksum.
void benchCheck(const void *Data, size_t Size);

#endif
