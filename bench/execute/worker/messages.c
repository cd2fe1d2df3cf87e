#include <sys/socket.h>

#include "execute/worker/worker.h"

/* A stop and a continue can cut either call short. */
bool send_bytes(int socket, const void *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        const ssize_t sent = send(socket, (const char *)bytes + done, count - done, MSG_NOSIGNAL);
        if (sent < 0)
            return false;
        done += (size_t)sent;
    }
    return true;
}

bool receive_bytes(int socket, void *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        const ssize_t received = recv(socket, (char *)bytes + done, count - done, MSG_WAITALL);
        if (received <= 0)
            return false;
        done += (size_t)received;
    }
    return true;
}

bool send_reply(int socket, const struct reply *reply)
{
    return send_bytes(socket, reply, reply_bytes(reply->inputs));
}

bool receive_reply(int socket, struct reply *reply)
{
    if (!receive_bytes(socket, reply, reply_bytes(0)) || reply->inputs > MAX_INPUTS)
        return false;
    return receive_bytes(socket, reply->answers, reply->inputs * sizeof *reply->answers);
}
