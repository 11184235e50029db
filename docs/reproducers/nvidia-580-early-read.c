/*
 * A short copy on a blocking stream reads its pinned source before the default stream has written it, and the other
 * way round.
 *
 * Device: NVIDIA H200
 * Driver: 580.178.04
 * Rule:   ORD-8: the default stream and blocking streams wait for each other.
 *         https://docs.nvidia.com/cuda/cuda-driver-api/stream-sync-behavior.html
 * Build:  cc -Wall nvidia-580-early-read.c -o repro -I/usr/local/cuda/include -lcuda
 * It exits with 0 on a correct driver, with 1 on the fault, and with 2 if a call fails.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cuda.h>

#define OK(call) do { if (call) { printf("%s failed\n", #call); exit(2); } } while (0)

enum { SIZE = 60, OLD = 0x22, NEW = 0x11 };

/* It only makes the fault certain. Most runs show it without this. */
static void hold(void *unused) { (void)unused; usleep(3000); }

static int reads_early(const char *order, CUstream earlier, CUstream later) {
    CUdeviceptr device;
    void *pinned;
    unsigned char found[SIZE];
    OK(cuMemAlloc(&device, SIZE));
    OK(cuMemHostAlloc(&pinned, SIZE, CU_MEMHOSTALLOC_DEVICEMAP));
    for (int round = 0; round < 20; round++) {
        OK(cuMemsetD8(device, NEW, SIZE));
        OK(cuCtxSynchronize());
        memset(pinned, OLD, SIZE);

        OK(cuLaunchHostFunc(earlier, hold, NULL));
        OK(cuMemcpyDtoHAsync(pinned, device, SIZE, earlier));
        OK(cuMemcpyHtoDAsync(device, pinned, SIZE, later));
        OK(cuCtxSynchronize());

        OK(cuMemcpyDtoH(found, device, SIZE));
        if (found[0] != NEW) {
            printf("FAULT in round %d of %s: expected 0x%02x, found 0x%02x\n", round, order, NEW, found[0]);
            return 1;
        }
    }
    return 0;
}

int main(void) {
    CUcontext context;
    CUstream blocking;
    OK(cuInit(0));
    OK(cuDevicePrimaryCtxRetain(&context, 0));
    OK(cuCtxSetCurrent(context));
    OK(cuStreamCreate(&blocking, CU_STREAM_DEFAULT));
    int faults = reads_early("default then blocking", NULL, blocking);
    faults += reads_early("blocking then default", blocking, NULL);
    if (faults) return 1;
    puts("passed");
    return 0;
}
