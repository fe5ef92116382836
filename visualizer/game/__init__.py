"""The course: levels, their rules, and saved progress. The real searches judge every move."""
