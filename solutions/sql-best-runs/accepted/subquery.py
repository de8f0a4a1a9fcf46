QUERY = """
SELECT id, model, loss
FROM runs AS r
WHERE status = 'finished'
  AND loss = (SELECT MIN(loss) FROM runs WHERE model = r.model AND status = 'finished')
ORDER BY id DESC
"""
