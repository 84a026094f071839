"""What the server keeps. Each function works inside a transaction that its caller has opened."""
