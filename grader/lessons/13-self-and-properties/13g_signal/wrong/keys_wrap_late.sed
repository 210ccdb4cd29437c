# fails: sends to each subscription until it is cancelled
# says: 16-bit counter
s/NSUInteger _nextKey/uint16_t _nextKey/
