"""The certificate that the cabinet makes for itself. It is kept, so that a browser need warn about it only once."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from cabinet.support.files import write_atomically

CERTIFICATE = "owner-page.pem"

_FROM, _UNTIL = datetime(2020, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC)
"""The cabinet's clock may be wrong, so it has no say in these. The second is RFC 5280's date for no expiry."""


def tls_context(host: str, data_dir: Path) -> ssl.SSLContext:
    kept = data_dir / CERTIFICATE
    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        extensions = x509.load_pem_x509_certificate(kept.read_bytes()).extensions
        if (
            x509.IPAddress(ip_address(host))
            in extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        ):
            return _load(kept)
    pem = _make(host)
    try:
        write_atomically(kept, pem, 0o600)
    except OSError:
        # An owner whose card is failing needs the page most, to take a backup.
        with TemporaryDirectory() as folder:
            (spare := Path(folder, CERTIFICATE)).write_bytes(pem)
            return _load(spare)
    return _load(kept)


def _load(path: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(path)
    return context


def _make(host: str) -> bytes:
    """Apple's systems want the address among the alternative names, and the purpose stated."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Pigasus cabinet")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), _FROM, _UNTIL)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(host))]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
