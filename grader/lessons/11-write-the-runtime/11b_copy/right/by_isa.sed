s/(block->flags & BLOCK_IS_GLOBAL)/block->isa == _NSConcreteGlobalBlock/
s/block->flags & BLOCK_NEEDS_FREE/block->isa == _NSConcreteMallocBlock/
s/block->descriptor->copy/copy->descriptor->copy/
s/block->descriptor->size/Block_size(block)/
