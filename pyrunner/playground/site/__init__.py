"""The playground as a folder of static files, which runs this same Python in the browser."""
