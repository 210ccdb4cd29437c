# fails: frees each dog before it fetches the next
# says: does not grow with every dog
s/for (int i = 0; i < count; i++)/if (count > 0)/
s/return total;/return count > 1 ? total + total_weight(count - 1) : total;/
