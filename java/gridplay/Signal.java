package gridplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * A word from the student's JVM to the recorder. It travels in the program's own output, so that
 * the two keep their order: a zero byte, its kind, a space, some JSON and a line end.
 */
final class Signal {
    static final int START = 0;
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    final String kind;
    final String detail;
    /** What the program printed since the signal before. */
    final String printed;

    Signal(String kind, String detail, String printed) {
        this.kind = kind;
        this.detail = detail;
        this.printed = printed;
    }

    boolean is(String other) {
        return kind.equals(other);
    }

    Json toJson() {
        return new Json()
                .put("kind", kind)
                .put("detail", new Json.Written(detail.replace("<", "\\u003c")))
                .put("printed", printed);
    }

    static void send(String kind, Object detail) {
        byte[] bytes = ((char) START + kind + " " + Json.write(detail) + "\n").getBytes(UTF_8);
        write(bytes, bytes.length);
    }

    /** For the program to print to. It drops zero bytes, which a terminal does not show either. */
    static OutputStream screen() {
        return new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                byte[] shown = new byte[length];
                int count = 0;
                for (int at = from; at < from + length; at++) {
                    if (bytes[at] != START) shown[count++] = bytes[at];
                }
                Signal.write(shown, count);
            }
        };
    }

    private static synchronized void write(byte[] bytes, int length) {
        try {
            OUT.write(bytes, 0, length);
        } catch (IOException recorderIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
