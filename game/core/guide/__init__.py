"""The guided tutorial. It only points: no rule waits for it."""
