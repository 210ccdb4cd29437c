# fails ARC: counts its own mail, and is freed when it is closed
s/NSInteger _unread/uint8_t _unread/
