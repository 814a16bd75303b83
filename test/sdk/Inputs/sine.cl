kernel void sine(global float *Out) { *Out = sin(*Out); }
