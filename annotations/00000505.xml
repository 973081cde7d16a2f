<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Kutusundan çıktığı gün sizi iki gün idare eden telefon, ikinci yılın sonunda öğle yemeğini zor görüyor</Text><BeginOffset>47</BeginOffset><EndOffset>149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantada taşınabilir bir şarj aleti, kafede prize en yakın masa, akşamüstü ekranın köşesinde beliren o kırmızı çizgi</Text><BeginOffset>151</BeginOffset><EndOffset>266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çantada taşınabilir bir şarj aleti, kafede prize en yakın masa, akşamüstü ekranın köşesinde beliren o kırmızı çizgi</Text><BeginOffset>151</BeginOffset><EndOffset>266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğumuz bunu üreticilerin bize yeni model satmak için kurduğu bir tuzak sanıyoruz</Text><BeginOffset>270</BeginOffset><EndOffset>351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>319</BeginOffset><EndOffset>323</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurduğu bir tuzak sanıyoruz</Text><BeginOffset>324</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bize yeni model satmak</Text><BeginOffset>296</BeginOffset><EndOffset>318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>353</BeginOffset><EndOffset>360</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğumuz bunu üreticilerin bize yeni model satmak için kurduğu bir tuzak sanıyoruz</Text><BeginOffset>270</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suçlu, cebimizde taşıdığımız küçük kimya laboratuvarının ta kendisi</Text><BeginOffset>361</BeginOffset><EndOffset>428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Aslında suçlu, cebimizde taşıdığımız küçük kimya laboratuvarının ta kendisi</Text><BeginOffset>353</BeginOffset><EndOffset>428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi haber şu: Orada olup biteni biraz anlarsanız pilinizin ömrüne rahatlıkla bir yıl ekleyebilirsiniz</Text><BeginOffset>430</BeginOffset><EndOffset>531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>anlarsanız</Text><BeginOffset>468</BeginOffset><EndOffset>478</EndOffset></Span></Conn>
    <Arg1><Span><Text>pilinizin ömrüne rahatlıkla bir yıl ekleyebilirsiniz</Text><BeginOffset>479</BeginOffset><EndOffset>531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada olup biteni biraz anlarsanız</Text><BeginOffset>444</BeginOffset><EndOffset>478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İyi haber şu: Orada olup biteni biraz anlarsanız pilinizin ömrüne rahatlıkla bir yıl ekleyebilirsiniz</Text><BeginOffset>430</BeginOffset><EndOffset>531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lityum iyon pili, karşılıklı duran iki otopark gibi düşünün</Text><BeginOffset>533</BeginOffset><EndOffset>592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Lityum iyon pili, karşılıklı duran iki otopark gibi düşünün</Text><BeginOffset>533</BeginOffset><EndOffset>592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlardan biri grafitten, öteki bir metal oksitten yapılmıştır</Text><BeginOffset>594</BeginOffset><EndOffset>656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Lityum iyon pili, karşılıklı duran iki otopark gibi düşünün. Bunlardan biri grafitten, öteki bir metal oksitten yapılmıştır</Text><BeginOffset>533</BeginOffset><EndOffset>656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonu prize taktığınızda lityum iyonları aradaki sıvıyı geçip grafit katmanlarının arasına yerleşir</Text><BeginOffset>658</BeginOffset><EndOffset>760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>taktığınızda</Text><BeginOffset>673</BeginOffset><EndOffset>685</EndOffset></Span></Conn>
    <Arg1><Span><Text>lityum iyonları aradaki sıvıyı geçip grafit katmanlarının arasına yerleşir</Text><BeginOffset>686</BeginOffset><EndOffset>760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonu prize taktığınızda</Text><BeginOffset>658</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geçip</Text><BeginOffset>717</BeginOffset><EndOffset>722</EndOffset></Span></Conn>
    <Arg1><Span><Text>grafit katmanlarının arasına yerleşir</Text><BeginOffset>723</BeginOffset><EndOffset>760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aradaki sıvıyı geçip</Text><BeginOffset>702</BeginOffset><EndOffset>722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Telefonu prize taktığınızda lityum iyonları aradaki sıvıyı geçip grafit katmanlarının arasına yerleşir</Text><BeginOffset>658</BeginOffset><EndOffset>760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz video izlerken de geldikleri yere döner ve bu sırada devreye elektrik verir</Text><BeginOffset>762</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>izlerken de</Text><BeginOffset>772</BeginOffset><EndOffset>783</EndOffset></Span></Conn>
    <Arg1><Span><Text>geldikleri yere döner ve bu sırada devreye elektrik verir</Text><BeginOffset>784</BeginOffset><EndOffset>841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz video izlerken</Text><BeginOffset>762</BeginOffset><EndOffset>780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>806</BeginOffset><EndOffset>808</EndOffset></Span></Conn>
    <Arg1><Span><Text>geldikleri yere döner</Text><BeginOffset>784</BeginOffset><EndOffset>805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sırada devreye elektrik verir</Text><BeginOffset>809</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>bu sırada</Text><BeginOffset>809</BeginOffset><EndOffset>818</EndOffset></Span></Conn>
    <Arg1><Span><Text>geldikleri yere döner</Text><BeginOffset>784</BeginOffset><EndOffset>805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bu sırada devreye elektrik verir</Text><BeginOffset>806</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Siz video izlerken de geldikleri yere döner ve bu sırada devreye elektrik verir</Text><BeginOffset>762</BeginOffset><EndOffset>841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıt üzerinde bu gidiş gelişin sonsuza dek sürmesine hiçbir engel yok</Text><BeginOffset>843</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>915</BeginOffset><EndOffset>920</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâğıt üzerinde bu gidiş gelişin sonsuza dek sürmesine hiçbir engel yok</Text><BeginOffset>843</BeginOffset><EndOffset>913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her seferde iyonların çok küçük bir bölümü grafitin yüzeyindeki ince bir kabuğa takılır, bir daha da yola çıkamaz</Text><BeginOffset>921</BeginOffset><EndOffset>1034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fakat her seferde iyonların çok küçük bir bölümü grafitin yüzeyindeki ince bir kabuğa takılır</Text><BeginOffset>915</BeginOffset><EndOffset>1008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha da yola çıkamaz</Text><BeginOffset>1010</BeginOffset><EndOffset>1034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Fakat her seferde iyonların çok küçük bir bölümü grafitin yüzeyindeki ince bir kabuğa takılır, bir daha da yola çıkamaz</Text><BeginOffset>915</BeginOffset><EndOffset>1034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çaydanlığın dibi nasıl yavaş yavaş kireç bağlarsa pilin içi de öyle tortu bağlar</Text><BeginOffset>1036</BeginOffset><EndOffset>1116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1053</BeginOffset><EndOffset>1058</EndOffset></Span><Span><Text>bağlarsa</Text><BeginOffset>1077</BeginOffset><EndOffset>1085</EndOffset></Span></Conn>
    <Arg1><Span><Text>pilin içi de öyle tortu bağlar</Text><BeginOffset>1086</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çaydanlığın dibi nasıl yavaş yavaş kireç bağlarsa</Text><BeginOffset>1036</BeginOffset><EndOffset>1085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çaydanlığın dibi nasıl yavaş yavaş kireç bağlarsa pilin içi de öyle tortu bağlar</Text><BeginOffset>1036</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabuk kalınlaştıkça işe yarar lityum miktarı azalır</Text><BeginOffset>1118</BeginOffset><EndOffset>1169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kalınlaştıkça</Text><BeginOffset>1124</BeginOffset><EndOffset>1137</EndOffset></Span></Conn>
    <Arg1><Span><Text>işe yarar lityum miktarı azalır</Text><BeginOffset>1138</BeginOffset><EndOffset>1169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabuk kalınlaştıkça</Text><BeginOffset>1118</BeginOffset><EndOffset>1137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1171</BeginOffset><EndOffset>1175</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kabuk kalınlaştıkça işe yarar lityum miktarı azalır</Text><BeginOffset>1118</BeginOffset><EndOffset>1169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayarlar menüsünde gördüğünüz "pil sağlığı" yüzdesi bu kaybın ölçüsüdür</Text><BeginOffset>1176</BeginOffset><EndOffset>1246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte ayarlar menüsünde gördüğünüz "pil sağlığı" yüzdesi bu kaybın ölçüsüdür</Text><BeginOffset>1171</BeginOffset><EndOffset>1246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlanmayı durduramazsınız, ama yavaşlatabilirsiniz</Text><BeginOffset>1248</BeginOffset><EndOffset>1299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1276</BeginOffset><EndOffset>1279</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlanmayı durduramazsınız</Text><BeginOffset>1248</BeginOffset><EndOffset>1274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavaşlatabilirsiniz</Text><BeginOffset>1280</BeginOffset><EndOffset>1299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yaşlanmayı durduramazsınız, ama yavaşlatabilirsiniz</Text><BeginOffset>1248</BeginOffset><EndOffset>1299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pilin bir numaralı düşmanı sıcaktır, zira istenmeyen tepkimelerin hemen hepsi sıcaklıkla birlikte hızlanır</Text><BeginOffset>1301</BeginOffset><EndOffset>1407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>1338</BeginOffset><EndOffset>1342</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pilin bir numaralı düşmanı sıcaktır</Text><BeginOffset>1301</BeginOffset><EndOffset>1336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>istenmeyen tepkimelerin hemen hepsi sıcaklıkla birlikte hızlanır</Text><BeginOffset>1343</BeginOffset><EndOffset>1407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Pilin bir numaralı düşmanı sıcaktır, zira istenmeyen tepkimelerin hemen hepsi sıcaklıkla birlikte hızlanır</Text><BeginOffset>1301</BeginOffset><EndOffset>1407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz günü arabanın ön camına tutturulmuş bir telefon düşünün</Text><BeginOffset>1409</BeginOffset><EndOffset>1468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yaz günü arabanın ön camına tutturulmuş bir telefon düşünün</Text><BeginOffset>1409</BeginOffset><EndOffset>1468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yandan tepeden güneşi yiyor, bir yandan da yol tarifi vermek için işlemcisini sonuna kadar çalıştırıyor</Text><BeginOffset>1470</BeginOffset><EndOffset>1577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Bir yandan</Text><BeginOffset>1470</BeginOffset><EndOffset>1480</EndOffset></Span><Span><Text>bir yandan da</Text><BeginOffset>1503</BeginOffset><EndOffset>1516</EndOffset></Span></Conn>
    <Arg1><Span><Text>tepeden güneşi yiyor</Text><BeginOffset>1481</BeginOffset><EndOffset>1501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yol tarifi vermek için işlemcisini sonuna kadar çalıştırıyor</Text><BeginOffset>1517</BeginOffset><EndOffset>1577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1535</BeginOffset><EndOffset>1539</EndOffset></Span></Conn>
    <Arg1><Span><Text>işlemcisini sonuna kadar çalıştırıyor</Text><BeginOffset>1540</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yandan da yol tarifi vermek</Text><BeginOffset>1503</BeginOffset><EndOffset>1534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>1579</BeginOffset><EndOffset>1585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir yandan tepeden güneşi yiyor, bir yandan da yol tarifi vermek için işlemcisini sonuna kadar çalıştırıyor</Text><BeginOffset>1470</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çakmaktan şarj oluyorsa iç sıcaklığı kolayca elli dereceyi bulur</Text><BeginOffset>1586</BeginOffset><EndOffset>1650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>oluyorsa</Text><BeginOffset>1601</BeginOffset><EndOffset>1609</EndOffset></Span></Conn>
    <Arg1><Span><Text>iç sıcaklığı kolayca elli dereceyi bulur</Text><BeginOffset>1610</BeginOffset><EndOffset>1650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir de çakmaktan şarj oluyorsa</Text><BeginOffset>1579</BeginOffset><EndOffset>1609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir de çakmaktan şarj oluyorsa iç sıcaklığı kolayca elli dereceyi bulur</Text><BeginOffset>1579</BeginOffset><EndOffset>1650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle geçen tek bir tatil, serin bir ofiste geçen aylardan daha fazla iz bırakabilir</Text><BeginOffset>1652</BeginOffset><EndOffset>1736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1794</BeginOffset><EndOffset>1796</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böyle geçen tek bir tatil, serin bir ofiste geçen aylardan daha fazla iz bırakabilir</Text><BeginOffset>1652</BeginOffset><EndOffset>1736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geceleri telefonu yastığın altında doldurma alışkanlığı</Text><BeginOffset>1738</BeginOffset><EndOffset>1793</EndOffset></Span><Span><Text>aynı ölçüde zararlıdır</Text><BeginOffset>1797</BeginOffset><EndOffset>1819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Pilin bir numaralı düşmanı sıcaktır</Text><BeginOffset>1301</BeginOffset><EndOffset>1336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci düşman aşırı uçlardır</Text><BeginOffset>1821</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geceleri telefonu yastığın altında doldurma alışkanlığı da aynı ölçüde zararlıdır</Text><BeginOffset>1738</BeginOffset><EndOffset>1819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci düşman aşırı uçlardır</Text><BeginOffset>1821</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İkinci düşman aşırı uçlardır</Text><BeginOffset>1821</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağzına kadar dolu ya da tamamen boş bir pil, sürekli gergin tutulan bir lastiğe benzer</Text><BeginOffset>1851</BeginOffset><EndOffset>1937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Ağzına kadar dolu ya da tamamen boş bir pil, sürekli gergin tutulan bir lastiğe benzer</Text><BeginOffset>1851</BeginOffset><EndOffset>1937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyüklerimizden duyduğumuz "İyice bitir, öyle tak" öğüdü, doksanlı yılların nikel esaslı pilleri için geçerliydi</Text><BeginOffset>1939</BeginOffset><EndOffset>2051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>pillerse</Text><BeginOffset>2061</BeginOffset><EndOffset>2069</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyüklerimizden duyduğumuz "İyice bitir, öyle tak" öğüdü, doksanlı yılların nikel esaslı pilleri için geçerliydi</Text><BeginOffset>1939</BeginOffset><EndOffset>2051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugünkü pillerse azar azar ve sık beslenmekten hoşlanıyor</Text><BeginOffset>2053</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2112</BeginOffset><EndOffset>2116</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugünkü pillerse azar azar ve sık beslenmekten hoşlanıyor</Text><BeginOffset>2053</BeginOffset><EndOffset>2110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>göstergenin sıfıra inmesini beklemektense gün içinde fırsat buldukça yirmişer dakika şarj etmek daha doğru</Text><BeginOffset>2117</BeginOffset><EndOffset>2223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>beklemektense</Text><BeginOffset>2145</BeginOffset><EndOffset>2158</EndOffset></Span></Conn>
    <Arg1><Span><Text>gün içinde fırsat buldukça yirmişer dakika şarj etmek</Text><BeginOffset>2159</BeginOffset><EndOffset>2212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani göstergenin sıfıra inmesini beklemektense</Text><BeginOffset>2112</BeginOffset><EndOffset>2158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>buldukça</Text><BeginOffset>2177</BeginOffset><EndOffset>2185</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmişer dakika şarj etmek</Text><BeginOffset>2186</BeginOffset><EndOffset>2212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gün içinde fırsat buldukça</Text><BeginOffset>2159</BeginOffset><EndOffset>2185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yani göstergenin sıfıra inmesini beklemektense gün içinde fırsat buldukça yirmişer dakika şarj etmek daha doğru</Text><BeginOffset>2112</BeginOffset><EndOffset>2223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni telefonların çoğunda dolumu yüzde seksende kesen bir seçenek bulunuyor</Text><BeginOffset>2225</BeginOffset><EndOffset>2300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yeni telefonların çoğunda dolumu yüzde seksende kesen bir seçenek bulunuyor</Text><BeginOffset>2225</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun bir yolculuğa çıkmadığınız sürece bu ayarı açık tutun</Text><BeginOffset>2302</BeginOffset><EndOffset>2360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>2334</BeginOffset><EndOffset>2340</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu ayarı açık tutun</Text><BeginOffset>2341</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun bir yolculuğa çıkmadığınız</Text><BeginOffset>2302</BeginOffset><EndOffset>2333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Uzun bir yolculuğa çıkmadığınız sürece bu ayarı açık tutun</Text><BeginOffset>2302</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hızlı şarj zararlı mı</Text><BeginOffset>2362</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>2381</BeginOffset><EndOffset>2383</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sanıldığı kadar değil</Text><BeginOffset>2385</BeginOffset><EndOffset>2406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hızlı şarj zararlı mı</Text><BeginOffset>2362</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sanıldığı kadar değil</Text><BeginOffset>2385</BeginOffset><EndOffset>2406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cihazın içindeki denetim devresi sıcaklığı saniyede birkaç kez ölçüyor ve tehlike sezdiği zaman akımı kısıyor</Text><BeginOffset>2408</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2479</BeginOffset><EndOffset>2481</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cihazın içindeki denetim devresi sıcaklığı saniyede birkaç kez ölçüyor</Text><BeginOffset>2408</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tehlike sezdiği zaman akımı kısıyor</Text><BeginOffset>2482</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2498</BeginOffset><EndOffset>2503</EndOffset></Span></Conn>
    <Arg1><Span><Text>akımı kısıyor</Text><BeginOffset>2504</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve tehlike sezdiği</Text><BeginOffset>2479</BeginOffset><EndOffset>2497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>sebebi de bu</Text><BeginOffset>2568</BeginOffset><EndOffset>2580</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cihazın içindeki denetim devresi sıcaklığı saniyede birkaç kez ölçüyor ve tehlike sezdiği zaman akımı kısıyor</Text><BeginOffset>2408</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son yüzde yirminin bir türlü dolmak bilmemesinin sebebi de bu</Text><BeginOffset>2519</BeginOffset><EndOffset>2580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Sanıldığı kadar değil</Text><BeginOffset>2385</BeginOffset><EndOffset>2406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl sakınmanız gereken, benzinlik kasalarının yanında üç kuruşa satılan markasız adaptörler</Text><BeginOffset>2582</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Son yüzde yirminin bir türlü dolmak bilmemesinin sebebi de bu</Text><BeginOffset>2519</BeginOffset><EndOffset>2580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl sakınmanız gereken, benzinlik kasalarının yanında üç kuruşa satılan markasız adaptörler</Text><BeginOffset>2582</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Asıl sakınmanız gereken, benzinlik kasalarının yanında üç kuruşa satılan markasız adaptörler</Text><BeginOffset>2582</BeginOffset><EndOffset>2674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların içinde çoğu zaman en temel koruma parçaları bile bulunmuyor</Text><BeginOffset>2676</BeginOffset><EndOffset>2744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunların içinde çoğu zaman en temel koruma parçaları bile bulunmuyor</Text><BeginOffset>2676</BeginOffset><EndOffset>2744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soğuğun etkisine gelince, kayak pistinde birdenbire kapanan telefonunuz bozulmuş değildir, sadece üşümüştür</Text><BeginOffset>2746</BeginOffset><EndOffset>2853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Soğuğun etkisine gelince, kayak pistinde birdenbire kapanan telefonunuz bozulmuş değildir</Text><BeginOffset>2746</BeginOffset><EndOffset>2835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece üşümüştür</Text><BeginOffset>2837</BeginOffset><EndOffset>2853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Soğuğun etkisine gelince, kayak pistinde birdenbire kapanan telefonunuz bozulmuş değildir, sadece üşümüştür</Text><BeginOffset>2746</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İç cebinizde ısınınca hiçbir şey olmamış gibi açılır</Text><BeginOffset>2855</BeginOffset><EndOffset>2907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ısınınca</Text><BeginOffset>2868</BeginOffset><EndOffset>2876</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey olmamış gibi açılır</Text><BeginOffset>2877</BeginOffset><EndOffset>2907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İç cebinizde ısınınca</Text><BeginOffset>2855</BeginOffset><EndOffset>2876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2896</BeginOffset><EndOffset>2900</EndOffset></Span></Conn>
    <Arg1><Span><Text>açılır</Text><BeginOffset>2901</BeginOffset><EndOffset>2907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey olmamış</Text><BeginOffset>2877</BeginOffset><EndOffset>2895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İç cebinizde ısınınca hiçbir şey olmamış gibi açılır</Text><BeginOffset>2855</BeginOffset><EndOffset>2907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekmecede yedek olarak bekleyen eski telefonların durumu biraz farklı</Text><BeginOffset>2909</BeginOffset><EndOffset>2978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çekmecede yedek olarak bekleyen eski telefonların durumu biraz farklı</Text><BeginOffset>2909</BeginOffset><EndOffset>2978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kullanılmayan bir pil de her ay yükünün yüzde birkaçını kendi kendine kaybeder</Text><BeginOffset>2980</BeginOffset><EndOffset>3062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hiç kullanılmayan bir pil de her ay yükünün yüzde birkaçını kendi kendine kaybeder</Text><BeginOffset>2980</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerilim belli bir eşiğin altına düştükten sonra koruma devresi yeniden şarja izin vermez</Text><BeginOffset>3064</BeginOffset><EndOffset>3152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3106</BeginOffset><EndOffset>3111</EndOffset></Span></Conn>
    <Arg1><Span><Text>koruma devresi yeniden şarja izin vermez</Text><BeginOffset>3112</BeginOffset><EndOffset>3152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerilim belli bir eşiğin altına düştükten</Text><BeginOffset>3064</BeginOffset><EndOffset>3105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg1-as-goal" type="ALTLEX">
    <Conn><Span><Text>Bunu önlemenin yolu</Text><BeginOffset>3154</BeginOffset><EndOffset>3173</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerilim belli bir eşiğin altına düştükten sonra koruma devresi yeniden şarja izin vermez</Text><BeginOffset>3064</BeginOffset><EndOffset>3152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cihazı yarı dolu halde serin bir yere kaldırmak ve altı ayda bir yoklamaktır</Text><BeginOffset>3175</BeginOffset><EndOffset>3251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3223</BeginOffset><EndOffset>3225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu önlemenin yolu, cihazı yarı dolu halde serin bir yere kaldırmak</Text><BeginOffset>3154</BeginOffset><EndOffset>3222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı ayda bir yoklamaktır</Text><BeginOffset>3226</BeginOffset><EndOffset>3251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3354</BeginOffset><EndOffset>3356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu önlemenin yolu, cihazı yarı dolu halde serin bir yere kaldırmak ve altı ayda bir yoklamaktır</Text><BeginOffset>3154</BeginOffset><EndOffset>3251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı kural fotoğraf makineleri, akülü matkaplar ve kışı balkonda geçiren elektrikli bisikletler için</Text><BeginOffset>3253</BeginOffset><EndOffset>3353</EndOffset></Span><Span><Text>geçerli</Text><BeginOffset>3357</BeginOffset><EndOffset>3364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı kural fotoğraf makineleri, akülü matkaplar ve kışı balkonda geçiren elektrikli bisikletler için de geçerli</Text><BeginOffset>3253</BeginOffset><EndOffset>3364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bu önlemlere karşın her pil günün birinde emekliliğini ister</Text><BeginOffset>3366</BeginOffset><EndOffset>3432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Bütün bu önlemlere karşın her pil günün birinde emekliliğini ister</Text><BeginOffset>3366</BeginOffset><EndOffset>3432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapasite yüzde seksenin altına indiyse yeni telefon bakmadan önce yetkili servisten değişim fiyatı alın</Text><BeginOffset>3434</BeginOffset><EndOffset>3537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>indiyse</Text><BeginOffset>3465</BeginOffset><EndOffset>3472</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeni telefon bakmadan önce yetkili servisten değişim fiyatı alın</Text><BeginOffset>3473</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapasite yüzde seksenin altına indiyse</Text><BeginOffset>3434</BeginOffset><EndOffset>3472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3495</BeginOffset><EndOffset>3499</EndOffset></Span></Conn>
    <Arg1><Span><Text>yetkili servisten değişim fiyatı alın</Text><BeginOffset>3500</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni telefon bakmadan</Text><BeginOffset>3473</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kapasite yüzde seksenin altına indiyse yeni telefon bakmadan önce yetkili servisten değişim fiyatı alın</Text><BeginOffset>3434</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ödeyeceğiniz tutar, yeni bir cihazın fiyatının genellikle onda birini geçmez</Text><BeginOffset>3539</BeginOffset><EndOffset>3615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ödeyeceğiniz tutar, yeni bir cihazın fiyatının genellikle onda birini geçmez</Text><BeginOffset>3539</BeginOffset><EndOffset>3615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka kapağın kabardığını fark ederseniz hiç beklemeyin</Text><BeginOffset>3617</BeginOffset><EndOffset>3671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ederseniz</Text><BeginOffset>3647</BeginOffset><EndOffset>3656</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiç beklemeyin</Text><BeginOffset>3657</BeginOffset><EndOffset>3671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka kapağın kabardığını fark ederseniz</Text><BeginOffset>3617</BeginOffset><EndOffset>3656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Arka kapağın kabardığını fark ederseniz hiç beklemeyin</Text><BeginOffset>3617</BeginOffset><EndOffset>3671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şişmiş bir pil delindiği takdirde saniyeler içinde alev alabilir</Text><BeginOffset>3673</BeginOffset><EndOffset>3737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>3698</BeginOffset><EndOffset>3706</EndOffset></Span></Conn>
    <Arg1><Span><Text>saniyeler içinde alev alabilir</Text><BeginOffset>3707</BeginOffset><EndOffset>3737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>delindiği</Text><BeginOffset>3688</BeginOffset><EndOffset>3697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Şişmiş bir pil delindiği takdirde saniyeler içinde alev alabilir</Text><BeginOffset>3673</BeginOffset><EndOffset>3737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskisini mutfaktaki çöp kovasına atmayın; marketlerin ve okulların girişindeki atık pil kutularından birine bırakın</Text><BeginOffset>3739</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Eskisini mutfaktaki çöp kovasına atmayın</Text><BeginOffset>3739</BeginOffset><EndOffset>3779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>marketlerin ve okulların girişindeki atık pil kutularından birine bırakın</Text><BeginOffset>3781</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Eskisini mutfaktaki çöp kovasına atmayın; marketlerin ve okulların girişindeki atık pil kutularından birine bırakın</Text><BeginOffset>3739</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçindeki kobalt, birkaç yıl sonra bir başkasının cebinde yeniden işbaşı yapabilir</Text><BeginOffset>3856</BeginOffset><EndOffset>3937</EndOffset></Span></Arg2>
  </Relation>
</Document>
