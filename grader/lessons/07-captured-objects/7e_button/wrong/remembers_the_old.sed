# The static only borrows it under MRC, so the release is what is missing.
# fails MRC: uses memory soundly
# says: each Block_copy needs one Block_release
s/^  Block_release(old);/  static Handler last;\n  last = old ? old : last;/
