/** Put after a Java program that holds many edits. `mod.rs` describes its last argument. */
final class BanryeSwitch {
    private static final int TRACE = -1;
    private static final int STEPS_BETWEEN_LOOKS = 4096;
    private static final int OUT_OF_TIME = 3;

    static final int edit;
    private static final int chosenSlot;
    private static final long deadline;
    private static final java.util.BitSet marked = new java.util.BitSet();
    private static int steps;

    // Static initializers run before main gets its arguments.
    static {
        String command = System.getProperty("sun.java.command");
        String[] fields = command.substring(command.lastIndexOf(' ') + 1).split(":");
        edit = Integer.parseInt(fields[0]);
        chosenSlot = Integer.parseInt(fields[1]);
        deadline = System.nanoTime() + Long.parseLong(fields[2]) * 1_000_000;
    }

    private BanryeSwitch() {}

    /** Whether the chosen edit is in this slot. A loop ends here, so that its JVM can go on. */
    static boolean at(int slot, int line) {
        if (++steps % STEPS_BETWEEN_LOOKS == 0 && System.nanoTime() > deadline) {
            System.exit(OUT_OF_TIME);
        }
        if (edit == TRACE && !marked.get(slot)) {
            marked.set(slot);
            System.out.print("\001" + line + "\002");
            System.out.flush();
        }
        return slot == chosenSlot;
    }
}
