"""Opens a collection and prints what is due. With a count, it first adds that many cards."""

import sys

from anki.collection import Collection

collection = Collection(sys.argv[1])
for number in range(int(sys.argv[2]) if sys.argv[2:] else 0):
    note = collection.new_note(collection.models.by_name("Basic"))
    note["Front"], note["Back"] = f"Question {number}", f"Answer {number}"
    collection.add_note(note, collection.decks.id("Default"))
tree = collection.sched.deck_due_tree()
print(tree.new_count, tree.learn_count, tree.review_count)
collection.close()
