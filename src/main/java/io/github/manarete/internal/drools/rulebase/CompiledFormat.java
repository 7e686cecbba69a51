package io.github.manarete.internal.drools.rulebase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.manarete.internal.drools.rulebase.RuleInfo.AbilityKey;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The stored form of compiled sources, in the cache and in the jar. Gzip's checksum gives away a damaged one. */
final class CompiledFormat {
    /** Raise it when this format changes, or what the compiler makes of the same DRL. */
    static final int VERSION = 5;

    private CompiledFormat() {}

    static byte[] write(List<Compiled> all) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        Writer writer = new Writer(new DataOutputStream(plain));
        writer.out.writeInt(VERSION);
        writer.list(all, writer::compiled);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            plain.writeTo(out);
        }
        return zipped.toByteArray();
    }

    static List<Compiled> read(InputStream stored) throws IOException {
        try (InputStream unzipped = new GZIPInputStream(stored, 1 << 12)) {
            Reader reader = new Reader(new DataInputStream(new ByteArrayInputStream(unzipped.readAllBytes())));
            if (reader.in.readInt() != VERSION) {
                throw new IOException("Compiled rules of another version");
            }
            return reader.list(reader::compiled);
        }
    }

    private interface Write<T> {
        void write(T value) throws IOException;
    }

    private interface Read<T> {
        T read() throws IOException;
    }

    private record Writer(DataOutputStream out) {
        void compiled(Compiled compiled) throws IOException {
            list(compiled.source().files(), this::file);
            list(compiled.source().preludes(), this::file);
            text(compiled.id());
            text(compiled.modelClass());
            list(compiled.rules(), this::rule);
            list(compiled.classes().entrySet(), entry -> {
                text(entry.getKey());
                bytes(entry.getValue());
            });
        }

        void file(DrlFile file) throws IOException {
            text(file.name());
            text(file.text());
            out.writeBoolean(file.builtIn());
        }

        void rule(RuleInfo rule) throws IOException {
            text(rule.name());
            text(rule.group());
            list(rule.cr(), this::text);
            text(rule.file());
            out.writeInt(rule.line());
            out.writeBoolean(rule.builtIn());
            text(rule.source());
            list(rule.keys(), key -> {
                text(key.key());
                out.writeInt(key.line());
                out.writeInt(key.column());
            });
            text(rule.role().name());
            list(rule.targets(), target -> {
                text(target.text());
                out.writeBoolean(target.replaced());
                out.writeInt(target.line());
                out.writeInt(target.column());
            });
        }

        <T> void list(Collection<T> values, Write<T> each) throws IOException {
            out.writeInt(values.size());
            for (T value : values) {
                each.write(value);
            }
        }

        void text(String text) throws IOException {
            bytes(text.getBytes(UTF_8));
        }

        void bytes(byte[] bytes) throws IOException {
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    private record Reader(DataInputStream in) {
        Compiled compiled() throws IOException {
            return new Compiled(
                    new Source(list(this::file), list(this::file)), text(), text(), list(this::rule), classes());
        }

        DrlFile file() throws IOException {
            return new DrlFile(text(), text(), in.readBoolean());
        }

        RuleInfo rule() throws IOException {
            return new RuleInfo(
                    text(),
                    text(),
                    list(this::text),
                    text(),
                    in.readInt(),
                    in.readBoolean(),
                    text(),
                    list(this::key),
                    RuleInfo.Role.valueOf(text()),
                    list(this::target));
        }

        RuleInfo.Target target() throws IOException {
            return new RuleInfo.Target(text(), in.readBoolean(), in.readInt(), in.readInt());
        }

        AbilityKey key() throws IOException {
            return new AbilityKey(text(), in.readInt(), in.readInt());
        }

        Map<String, byte[]> classes() throws IOException {
            Map<String, byte[]> classes = new TreeMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                classes.put(text(), bytes());
            }
            return classes;
        }

        <T> List<T> list(Read<T> each) throws IOException {
            List<T> values = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                values.add(each.read());
            }
            return List.copyOf(values);
        }

        String text() throws IOException {
            return new String(bytes(), UTF_8);
        }

        byte[] bytes() throws IOException {
            return in.readNBytes(in.readInt());
        }
    }
}
