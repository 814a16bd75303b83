#include "main.cu"
#include "scale.cu"
