"""From a file to a World, with every mistake in it explained. worldfile.py is the way in.

shapes/ first brings the file's data to the documented shape. declarations.py collects its names.
parts/ then reads the rest, with the help of tables.py. flags.py and places.py check that the parts
agree. snapshot.py goes the other way.
"""
