# fails: reports each scan once, when it has ended
# says: That array is mutable
s/for (NSString \*photo in photos)/for (NSUInteger i = 0; i < photos.count; i++)/
s/count_faces(photo,/count_faces(photos[i],/
s/addObject:photo\]/addObject:photos[i]]/
