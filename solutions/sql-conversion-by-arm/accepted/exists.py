QUERY = """
WITH flagged AS (
    SELECT arm, EXISTS (
        SELECT 1 FROM purchases WHERE user_id = a.user_id AND bought_at >= a.assigned_at
    ) AS bought
    FROM assignments AS a
)
SELECT arm, COUNT(*) AS users, SUM(bought) AS buyers, AVG(bought) AS conversion
FROM flagged GROUP BY arm ORDER BY 4 DESC, 1
"""
