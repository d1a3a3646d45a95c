"""Games between devices: a simulation of the protocol, and the time that a turn takes to travel."""
