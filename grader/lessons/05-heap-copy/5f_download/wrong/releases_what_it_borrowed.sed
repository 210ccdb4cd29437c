# fails MRC: downloads with both blocks, and with neither
# says: only borrows its blocks
s/^#include <stdio.h>/#include <Block.h>\n&/
s/^    on_done();/&\n  Block_release(on_done);/
