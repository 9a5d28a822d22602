package dev.sheaf.assets.tiled;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** The ways in which TMX stores a list of gids. */
enum Encoding {
    XML(""),
    CSV("encoding='csv'"),
    BASE64("encoding='base64'"),
    GZIP("encoding='base64' compression='gzip'"),
    ZLIB("encoding='base64' compression='zlib'"),
    ZSTD("encoding='base64' compression='zstd'");

    final String attributes;

    Encoding(String attributes) {
        this.attributes = attributes;
    }

    String data(int... gids) throws IOException {
        return "<data " + attributes + ">" + text(gids) + "</data>";
    }

    String text(int... gids) throws IOException {
        Stream<String> numbers = Arrays.stream(gids).mapToObj(Integer::toUnsignedString);
        return switch (this) {
            case XML ->
                numbers.map(gid -> gid.equals("0") ? "<tile/>" : "<tile gid='" + gid + "'/>")
                        .collect(Collectors.joining("\n"));
            case CSV -> numbers.collect(Collectors.joining(","));
            default -> Base64.getEncoder().encodeToString(packed(gids));
        };
    }

    private byte[] packed(int[] gids) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(gids);
        if (this == BASE64 || this == ZSTD) {
            return this == ZSTD ? Zstd.compress(plain.array()) : plain.array();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = this == GZIP ? new GZIPOutputStream(bytes) : new DeflaterOutputStream(bytes)) {
            out.write(plain.array());
        }
        return bytes.toByteArray();
    }
}
