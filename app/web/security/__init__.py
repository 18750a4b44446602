"""Who is answered, and how much of the server they can hold."""
