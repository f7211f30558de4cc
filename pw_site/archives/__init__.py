"""A campaign or a princess as a file that another site can read."""
