"""From a file to a World, with every mistake in it explained. worldfile.py is the way in.

shapes.py first brings the file's data to the documented shape. declarations.py collects its names.
The modules whose names end in "file" then each read one part of it, with the help of tables.py.
snapshot.py goes the other way.
"""
