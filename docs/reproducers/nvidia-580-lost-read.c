/*
 * clSVMAlloc returns NULL while other threads free. The failed call unmaps 2 MiB of addresses that the driver still
 * takes for its own, so a later read into host memory that lands there reports success and writes nothing.
 *
 * Device: NVIDIA H200 (NVIDIA CUDA)
 * Driver: 580.178.04
 * Rule:   THR-1: threads may allocate and free at once.
 * Rate:   both faults showed in 10 of 10 runs
 * Build:  cc -Wall -pthread nvidia-580-lost-read.c -o repro -lOpenCL
 * Run:    ./repro [part of the platform's name; NVIDIA by default]
 * It exits with 0 on a correct driver, with 1 on either fault, and with 2 if another call fails.
 */
#define _GNU_SOURCE
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#define OK(call) do { if (call) { printf("%s failed\n", #call); exit(2); } } while (0)

enum { THREADS = 4, ROUNDS = 16, BURST = 4, BLOCK_SIZE = 1024, READ_SIZE = 65537, DATA = 0x11 };

static cl_context context;
static cl_command_queue queue;

/* What each allocation returned. All of them have been freed by the time that the threads end. */
static void *blocks[THREADS][ROUNDS * BURST];

static void open_device(const char *wanted) {
    cl_platform_id platforms[16];
    cl_uint count;
    OK(clGetPlatformIDs(16, platforms, &count));
    for (cl_uint i = 0; i < count && i < 16; i++) {
        char name[1024];
        OK(clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL));
        if (!strstr(name, wanted)) continue;
        cl_device_id device;
        OK(clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL));
        OK(!(context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL)));
        OK(!(queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL)));
        return;
    }
    puts("no device");
    exit(2);
}

static void *churn(void *own_blocks) {
    for (int round = 0; round < ROUNDS; round++) {
        void **burst = (void **)own_blocks + round * BURST;
        for (int i = 0; i < BURST; i++) burst[i] = clSVMAlloc(context, CL_MEM_READ_WRITE, BLOCK_SIZE, 0);
        for (int i = 0; i < BURST; i++) clSVMFree(context, burst[i]);
    }
    return NULL;
}

/* Maps ordinary memory at the address, if the system says that it is free, and reads the buffer into it. */
static int loses_a_read(cl_mem buffer, void *address) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;
    unsigned char *host = mmap(address, READ_SIZE, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (host == MAP_FAILED) return 0;
    OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, READ_SIZE, host, 0, NULL, NULL));
    int is_lost = host[0] != DATA;
    if (is_lost) printf("FAULT: a read to %p succeeded: expected 0x%02x, found 0x%02x\n", address, DATA, host[0]);
    munmap(host, READ_SIZE);
    return is_lost;
}

int main(int argc, char **argv) {
    open_device(argc > 1 ? argv[1] : "NVIDIA");
    static unsigned char data[READ_SIZE];
    memset(data, DATA, READ_SIZE);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, READ_SIZE, NULL, NULL);
    OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, READ_SIZE, data, 0, NULL, NULL));

    pthread_t threads[THREADS];
    for (int t = 0; t < THREADS; t++) OK(pthread_create(&threads[t], NULL, churn, blocks[t]));
    for (int t = 0; t < THREADS; t++) OK(pthread_join(threads[t], NULL));

    int refused = 0;
    int is_lost = 0;
    for (int t = 0; t < THREADS; t++) {
        for (int i = 0; i < ROUNDS * BURST; i++) {
            if (!blocks[t][i]) refused++;
            else if (!is_lost) is_lost = loses_a_read(buffer, blocks[t][i]);
        }
    }
    if (refused) printf("FAULT: clSVMAlloc returned NULL %d times\n", refused);
    if (refused || is_lost) return 1;
    puts("passed");
    return 0;
}
