# A student's rules, to take the place of the empty ones in the harness.
class Fire:
    def __init__(self, types):
        self.types = {(row, col): kind for row, line in enumerate(types) for col, kind in enumerate(line)}
        self.fuel = {}

    def symbol_at(self, row, col):
        if (row, col) not in self.fuel:
            return str(self.types[row, col])
        return "*" if self.fuel[row, col] else "x"

    def ignite(self, row, col):
        if self.types[row, col] and (row, col) not in self.fuel:
            self.fuel[row, col] = self.types[row, col]

    def next_step(self):
        burning = {cell for cell, left in self.fuel.items() if left}
        for cell in burning:
            self.fuel[cell] -= 1
        for (row, col), kind in self.types.items():
            around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            if len(burning.intersection(around)) >= kind:
                self.ignite(row, col)

    def complete_run(self):
        while any(self.fuel.values()):
            self.next_step()
