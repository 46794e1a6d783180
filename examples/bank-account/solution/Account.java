/** A bank account that cannot be overdrawn. */
public class Account {
    private int balance;
    private int transactions;

    public Account(int opening) {
        balance = opening;
    }

    public void deposit(int amount) {
        requirePositive(amount);
        balance += amount;
        transactions++;
    }

    public boolean withdraw(int amount) {
        requirePositive(amount);
        if (amount > balance) {
            return false;
        }
        balance -= amount;
        transactions++;
        return true;
    }

    public int balance() {
        return balance;
    }

    public int transactions() {
        return transactions;
    }

    private static void requirePositive(int amount) {
        if (amount <= 0) {
            throw new IllegalArgumentException("the amount must be positive");
        }
    }
}
