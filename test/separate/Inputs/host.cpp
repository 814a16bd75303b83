void launchOther();
int main() { launchOther(); }
