"""The sandbox store and the simulated adverts. No real money is involved."""
