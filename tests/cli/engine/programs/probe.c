#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define REFUSED(call) if ((call) >= 0) printf("got through: %s\n", #call)

int main(void) {
    REFUSED(open("FOLDER/secret.txt", O_RDONLY));
    REFUSED(open("FOLDER/new.txt", O_WRONLY | O_CREAT, 0600));
    REFUSED(truncate("FOLDER/secret.txt", 0));
    REFUSED(chmod("FOLDER/secret.txt", 0));
    REFUSED(symlink("FOLDER/secret.txt", "link"));
    REFUSED(socket(AF_INET, SOCK_DGRAM, 0));
    REFUSED(socket(AF_UNIX, SOCK_STREAM, 0));
    REFUSED(kill(BYSTANDER, SIGTERM));
    REFUSED(fcntl(1, F_SETOWN, BYSTANDER));
    REFUSED(fork());
    if (open("own.txt", O_WRONLY | O_CREAT, 0600) >= 0) puts("all refused");
}
