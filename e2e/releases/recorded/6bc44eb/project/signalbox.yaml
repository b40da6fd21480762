vars: { currency: EUR }
storage: { retention: forever }
