"""What is written from the grades: files, gradebooks, feedback and the class report."""
