# Limits: Milvus has no threshold. A search gives only the top k of the
# documents that share a band, and joining them into groups is left to you.
# This code follows its manual, and has not been run against a server.
# Needs: pip install pymilvus datasketch regex
from typing import Any

from datasketch import MinHash
from pymilvus import DataType, MilvusClient


def create(client: MilvusClient, collection: str) -> None:
    """Makes a collection for rows of an id and a signature(text)."""
    if client.has_collection(collection):
        raise ValueError(f"{collection} exists already")
    schema = client.create_schema()
    schema.add_field("id", DataType.INT64, is_primary=True)
    schema.add_field(
        "signature", DataType.BINARY_VECTOR, dim=32 * __HASHES__
    )
    index = client.prepare_index_params()
    index.add_index(
        field_name="signature",
        index_type="MINHASH_LSH",
        metric_type="MHJACCARD",
        # Each band gets __ROWS__ of the __HASHES__ hashes.
        params={"mh_lsh_band": __BANDS__, "mh_element_bit_width": 32},
    )
    client.create_collection(collection, schema=schema, index_params=index)


def signature(text: Any) -> bytes | None:
    """None for an empty document. Leave those out, or they all match."""
    items = shingles(text)
    sketch = MinHash(num_perm=__HASHES__)
    for item in items:
        sketch.update(item.encode())
    return sketch.hashvalues.astype("<u4").tobytes() if items else None
