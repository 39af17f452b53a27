"""Runs in a router's namespace: prints the address that answers for a name by multicast DNS."""

import socket
import struct
import sys

name, own_address = sys.argv[1:]
labels = b"".join(bytes([len(label)]) + label.encode() for label in name.split("."))
question = struct.pack("!6H", 1, 0, 1, 0, 0, 0) + labels + struct.pack("!B2H", 0, 1, 1)
with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
    asker.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(own_address))
    asker.settimeout(5)
    asker.sendto(question, ("224.0.0.251", 5353))
    print(socket.inet_ntoa(asker.recv(512)[-4:]))
