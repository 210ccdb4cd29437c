# fails: mends report 2, the files that were not counted
# says: its size is 0
s/return file->has_changed &&/& file->size \&\&/
