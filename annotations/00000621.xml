<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>81</BeginOffset><EndOffset>86</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara gelecek yıl yüzde yirmi daha az ayakkabı satmayı hedeflediğimi söyledim</Text><BeginOffset>87</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yıl önce yönetim kurulumun karşısına çıkıp</Text><BeginOffset>41</BeginOffset><EndOffset>86</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üç yıl önce yönetim kurulumun karşısına çıkıp onlara gelecek yıl yüzde yirmi daha az ayakkabı satmayı hedeflediğimi söyledim</Text><BeginOffset>41</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odada uzun bir sessizlik oldu</Text><BeginOffset>167</BeginOffset><EndOffset>196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Odada uzun bir sessizlik oldu</Text><BeginOffset>167</BeginOffset><EndOffset>196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En büyük yatırımcımız, slaytta bir yazım hatası olup olmadığını sordu</Text><BeginOffset>198</BeginOffset><EndOffset>267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>En büyük yatırımcımız, slaytta bir yazım hatası olup olmadığını sordu</Text><BeginOffset>198</BeginOffset><EndOffset>267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün size o toplantıya nasıl geldiğimi ve neden hâlâ bir işim olduğunu anlatmak istiyorum</Text><BeginOffset>269</BeginOffset><EndOffset>359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>309</BeginOffset><EndOffset>311</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün size o toplantıya nasıl geldiğimi</Text><BeginOffset>269</BeginOffset><EndOffset>308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neden hâlâ bir işim olduğunu anlatmak istiyorum</Text><BeginOffset>312</BeginOffset><EndOffset>359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün size o toplantıya nasıl geldiğimi ve neden hâlâ bir işim olduğunu anlatmak istiyorum</Text><BeginOffset>269</BeginOffset><EndOffset>359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ailem dört kuşaktır iş botu üretmektedir</Text><BeginOffset>361</BeginOffset><EndOffset>401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ailem dört kuşaktır iş botu üretmektedir</Text><BeginOffset>361</BeginOffset><EndOffset>401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşterilerimiz madenciler ve kaynakçılar ve hemşireler ve depo işçileri, yani günde on iki saat ayakta duran insanlardır</Text><BeginOffset>403</BeginOffset><EndOffset>523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Müşterilerimiz madenciler ve kaynakçılar ve hemşireler ve depo işçileri, yani günde on iki saat ayakta duran insanlardır</Text><BeginOffset>403</BeginOffset><EndOffset>523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şey bu kutuyla başladı</Text><BeginOffset>525</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her şey bu kutuyla başladı</Text><BeginOffset>525</BeginOffset><EndOffset>551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli bir demiryolu işçisi bize, büyükbabamın zamanında yapılmış bir çift botu bir notla birlikte göndermişti</Text><BeginOffset>553</BeginOffset><EndOffset>663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Emekli bir demiryolu işçisi bize, büyükbabamın zamanında yapılmış bir çift botu bir notla birlikte göndermişti</Text><BeginOffset>553</BeginOffset><EndOffset>663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notta, "Otuz yıl oldu, tabanı biraz inceldi, bakabilir misiniz?" yazıyordu</Text><BeginOffset>665</BeginOffset><EndOffset>739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Emekli bir demiryolu işçisi bize, büyükbabamın zamanında yapılmış bir çift botu bir notla birlikte göndermişti. Notta, "Otuz yıl oldu, tabanı biraz inceldi, bakabilir misiniz?" yazıyordu</Text><BeginOffset>553</BeginOffset><EndOffset>739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Botları gururla bütün ofise gösterdim</Text><BeginOffset>741</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>780</BeginOffset><EndOffset>785</EndOffset></Span></Conn>
    <Arg1><Span><Text>Botları gururla bütün ofise gösterdim</Text><BeginOffset>741</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üretim müdürüme, bugün yaptığımız modelin ne kadar dayandığını sordum</Text><BeginOffset>786</BeginOffset><EndOffset>855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra üretim müdürüme, bugün yaptığımız modelin ne kadar dayandığını sordum</Text><BeginOffset>780</BeginOffset><EndOffset>855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap on bir aydı</Text><BeginOffset>857</BeginOffset><EndOffset>874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Cevap on bir aydı</Text><BeginOffset>857</BeginOffset><EndOffset>874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kimse bir gün oturup kötü bot yapmaya karar vermemişti</Text><BeginOffset>876</BeginOffset><EndOffset>934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>894</BeginOffset><EndOffset>900</EndOffset></Span></Conn>
    <Arg1><Span><Text>kötü bot yapmaya karar vermemişti</Text><BeginOffset>901</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün oturup</Text><BeginOffset>886</BeginOffset><EndOffset>900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Hiç kimse bir gün oturup kötü bot yapmaya karar vermemişti</Text><BeginOffset>876</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece her yıl birisi maliyeti yüzde iki düşürmek için küçük bir değişiklik önermişti</Text><BeginOffset>936</BeginOffset><EndOffset>1021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>986</BeginOffset><EndOffset>990</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir değişiklik önermişti</Text><BeginOffset>991</BeginOffset><EndOffset>1021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maliyeti yüzde iki düşürmek</Text><BeginOffset>958</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Sadece her yıl birisi maliyeti yüzde iki düşürmek için küçük bir değişiklik önermişti</Text><BeginOffset>936</BeginOffset><EndOffset>1021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikişin yerini yapıştırıcı, derinin yerini köpük, pirinç halkaların yerini plastik almıştı</Text><BeginOffset>1023</BeginOffset><EndOffset>1113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1115</BeginOffset><EndOffset>1127</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dikişin yerini yapıştırıcı, derinin yerini köpük, pirinç halkaların yerini plastik almıştı</Text><BeginOffset>1023</BeginOffset><EndOffset>1113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tamir edilmesi fiziksel olarak imkansız olan bir ürünümüz vardı</Text><BeginOffset>1129</BeginOffset><EndOffset>1192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1194</BeginOffset><EndOffset>1196</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak, tamir edilmesi fiziksel olarak imkansız olan bir ürünümüz vardı</Text><BeginOffset>1115</BeginOffset><EndOffset>1192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bot erken parçalandığında müşteri yenisini aldığı için, bütün göstergelerimiz bunu bir başarı olarak kaydediyordu</Text><BeginOffset>1197</BeginOffset><EndOffset>1310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>parçalandığında</Text><BeginOffset>1207</BeginOffset><EndOffset>1222</EndOffset></Span></Conn>
    <Arg1><Span><Text>müşteri yenisini aldığı için</Text><BeginOffset>1223</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve bot erken parçalandığında</Text><BeginOffset>1194</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1247</BeginOffset><EndOffset>1251</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün göstergelerimiz bunu bir başarı olarak kaydediyordu</Text><BeginOffset>1253</BeginOffset><EndOffset>1310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve bot erken parçalandığında müşteri yenisini aldığı</Text><BeginOffset>1194</BeginOffset><EndOffset>1246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bot erken parçalandığında müşteri yenisini aldığı için, bütün göstergelerimiz bunu bir başarı olarak kaydediyordu</Text><BeginOffset>1194</BeginOffset><EndOffset>1310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sadece bizim hikayemiz değil</Text><BeginOffset>1312</BeginOffset><EndOffset>1343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu sadece bizim hikayemiz değil</Text><BeginOffset>1312</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada her yıl yirmi milyar çiftten fazla ayakkabı üretilmekte ve bunların ezici çoğunluğu bir çöp sahasında son bulmaktadır</Text><BeginOffset>1345</BeginOffset><EndOffset>1470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1409</BeginOffset><EndOffset>1411</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada her yıl yirmi milyar çiftten fazla ayakkabı üretilmekte</Text><BeginOffset>1345</BeginOffset><EndOffset>1408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların ezici çoğunluğu bir çöp sahasında son bulmaktadır</Text><BeginOffset>1412</BeginOffset><EndOffset>1470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dünyada her yıl yirmi milyar çiftten fazla ayakkabı üretilmekte ve bunların ezici çoğunluğu bir çöp sahasında son bulmaktadır</Text><BeginOffset>1345</BeginOffset><EndOffset>1470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tipik bir ayakkabı, birbirine sonsuza kadar yapıştırılmış kırk farklı malzemeden oluşur</Text><BeginOffset>1472</BeginOffset><EndOffset>1559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>1605</BeginOffset><EndOffset>1619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tipik bir ayakkabı, birbirine sonsuza kadar yapıştırılmış kırk farklı malzemeden oluşur</Text><BeginOffset>1472</BeginOffset><EndOffset>1559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, geri dönüşümün pratikte mümkün olmadığı anlamına gelir</Text><BeginOffset>1561</BeginOffset><EndOffset>1619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, geri dönüşümün pratikte mümkün olmadığı anlamına gelir</Text><BeginOffset>1561</BeginOffset><EndOffset>1619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirketler bu konuda genellikle kutunun rengini yeşile çevirerek ve bir sürdürülebilirlik raporu yayınlayarak harekete geçerler</Text><BeginOffset>1621</BeginOffset><EndOffset>1747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çevirerek</Text><BeginOffset>1675</BeginOffset><EndOffset>1684</EndOffset></Span></Conn>
    <Arg1><Span><Text>harekete geçerler</Text><BeginOffset>1730</BeginOffset><EndOffset>1747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu konuda genellikle kutunun rengini yeşile çevirerek</Text><BeginOffset>1631</BeginOffset><EndOffset>1684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1685</BeginOffset><EndOffset>1687</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şirketler bu konuda genellikle kutunun rengini yeşile çevirerek</Text><BeginOffset>1621</BeginOffset><EndOffset>1684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sürdürülebilirlik raporu yayınlayarak</Text><BeginOffset>1688</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yayınlayarak</Text><BeginOffset>1717</BeginOffset><EndOffset>1729</EndOffset></Span></Conn>
    <Arg1><Span><Text>harekete geçerler</Text><BeginOffset>1730</BeginOffset><EndOffset>1747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bir sürdürülebilirlik raporu yayınlayarak</Text><BeginOffset>1685</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1753</BeginOffset><EndOffset>1755</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şirketler bu konuda genellikle kutunun rengini yeşile çevirerek ve bir sürdürülebilirlik raporu yayınlayarak harekete geçerler</Text><BeginOffset>1621</BeginOffset><EndOffset>1747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1749</BeginOffset><EndOffset>1752</EndOffset></Span><Span><Text>bunların ikisini yapmıştık</Text><BeginOffset>1756</BeginOffset><EndOffset>1782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1784</BeginOffset><EndOffset>1787</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de bunların ikisini yapmıştık</Text><BeginOffset>1749</BeginOffset><EndOffset>1782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temel denklem yerinde duruyordu</Text><BeginOffset>1788</BeginOffset><EndOffset>1819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama temel denklem yerinde duruyordu</Text><BeginOffset>1784</BeginOffset><EndOffset>1819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ürünümüz ne kadar çabuk ölürse biz o kadar çok kazanıyorduk</Text><BeginOffset>1821</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ölürse</Text><BeginOffset>1845</BeginOffset><EndOffset>1851</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz o kadar çok kazanıyorduk</Text><BeginOffset>1852</BeginOffset><EndOffset>1880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ürünümüz ne kadar çabuk ölürse</Text><BeginOffset>1821</BeginOffset><EndOffset>1851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ürünümüz ne kadar çabuk ölürse biz o kadar çok kazanıyorduk</Text><BeginOffset>1821</BeginOffset><EndOffset>1880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer teşvikleriniz değerlerinizle kavga ediyorsa, teşvikler her seferinde kazanır</Text><BeginOffset>1882</BeginOffset><EndOffset>1963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ediyorsa</Text><BeginOffset>1922</BeginOffset><EndOffset>1930</EndOffset></Span></Conn>
    <Arg1><Span><Text>teşvikler her seferinde kazanır</Text><BeginOffset>1932</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer teşvikleriniz değerlerinizle kavga ediyorsa</Text><BeginOffset>1882</BeginOffset><EndOffset>1930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer teşvikleriniz değerlerinizle kavga ediyorsa, teşvikler her seferinde kazanır</Text><BeginOffset>1882</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu denklemi nasıl tersine çevirirsiniz</Text><BeginOffset>1965</BeginOffset><EndOffset>2008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1982</BeginOffset><EndOffset>1987</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bot satmayı bırakırsınız ve kuru, sağlam ayaklar satmaya başlarsınız</Text><BeginOffset>2010</BeginOffset><EndOffset>2078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu denklemi nasıl tersine çevirirsiniz</Text><BeginOffset>1965</BeginOffset><EndOffset>2008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2035</BeginOffset><EndOffset>2037</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bot satmayı bırakırsınız</Text><BeginOffset>2010</BeginOffset><EndOffset>2034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuru, sağlam ayaklar satmaya başlarsınız</Text><BeginOffset>2038</BeginOffset><EndOffset>2078</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bot satmayı bırakırsınız ve kuru, sağlam ayaklar satmaya başlarsınız</Text><BeginOffset>2010</BeginOffset><EndOffset>2078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bir fabrika bize her çalışanı için ayda dokuz dolar ödüyor</Text><BeginOffset>2080</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bugün bir fabrika bize her çalışanı için ayda dokuz dolar ödüyor</Text><BeginOffset>2080</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Botlar bizim malımız olarak kalıyor</Text><BeginOffset>2146</BeginOffset><EndOffset>2181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Botlar bizim malımız olarak kalıyor</Text><BeginOffset>2146</BeginOffset><EndOffset>2181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şey aşındığı ya da koptuğu zaman onu ücretsiz olarak değiştirmek bizim sorumluluğumuz</Text><BeginOffset>2183</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>2200</BeginOffset><EndOffset>2205</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şey aşındığı</Text><BeginOffset>2183</BeginOffset><EndOffset>2199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koptuğu zaman</Text><BeginOffset>2206</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2214</BeginOffset><EndOffset>2219</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu ücretsiz olarak değiştirmek bizim sorumluluğumuz</Text><BeginOffset>2220</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şey aşındığı ya da koptuğu</Text><BeginOffset>2183</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir şey aşındığı ya da koptuğu zaman onu ücretsiz olarak değiştirmek bizim sorumluluğumuz</Text><BeginOffset>2183</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun şirketin içinde ne yaptığına dikkat edin</Text><BeginOffset>2274</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun şirketin içinde ne yaptığına dikkat edin</Text><BeginOffset>2274</BeginOffset><EndOffset>2320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bozulan her bot eskiden bir gelirdi; şimdi ise bir gider</Text><BeginOffset>2322</BeginOffset><EndOffset>2378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2365</BeginOffset><EndOffset>2368</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bozulan her bot eskiden bir gelirdi</Text><BeginOffset>2322</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi</Text><BeginOffset>2359</BeginOffset><EndOffset>2364</EndOffset></Span><Span><Text>bir gider</Text><BeginOffset>2369</BeginOffset><EndOffset>2378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bozulan her bot eskiden bir gelirdi; şimdi ise bir gider</Text><BeginOffset>2322</BeginOffset><EndOffset>2378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca daha ucuz iplik için savaşmış olan finans müdürüm, bir sabah odama dalıp neden daha kaliteli iplik kullanmadığımızı sordu</Text><BeginOffset>2380</BeginOffset><EndOffset>2510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dalıp</Text><BeginOffset>2456</BeginOffset><EndOffset>2461</EndOffset></Span></Conn>
    <Arg1><Span><Text>neden daha kaliteli iplik kullanmadığımızı sordu</Text><BeginOffset>2462</BeginOffset><EndOffset>2510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sabah odama dalıp</Text><BeginOffset>2440</BeginOffset><EndOffset>2461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yıllarca daha ucuz iplik için savaşmış olan finans müdürüm, bir sabah odama dalıp neden daha kaliteli iplik kullanmadığımızı sordu</Text><BeginOffset>2380</BeginOffset><EndOffset>2510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamın karakteri değişmemişti, sadece tablosundaki bir işaret değişmişti</Text><BeginOffset>2512</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Adamın karakteri değişmemişti</Text><BeginOffset>2512</BeginOffset><EndOffset>2541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece tablosundaki bir işaret değişmişti</Text><BeginOffset>2543</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adamın karakteri değişmemişti, sadece tablosundaki bir işaret değişmişti</Text><BeginOffset>2512</BeginOffset><EndOffset>2584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte yeni modelimizin parçalarına ayrılmış hali</Text><BeginOffset>2599</BeginOffset><EndOffset>2646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte yeni modelimizin parçalarına ayrılmış hali</Text><BeginOffset>2599</BeginOffset><EndOffset>2646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yerine yedi malzeme var ve hiç yapıştırıcı yok</Text><BeginOffset>2648</BeginOffset><EndOffset>2699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2677</BeginOffset><EndOffset>2679</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk yerine yedi malzeme var</Text><BeginOffset>2648</BeginOffset><EndOffset>2676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç yapıştırıcı yok</Text><BeginOffset>2680</BeginOffset><EndOffset>2699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kırk yerine yedi malzeme var ve hiç yapıştırıcı yok</Text><BeginOffset>2648</BeginOffset><EndOffset>2699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taban dört dakikada sökülebiliyor</Text><BeginOffset>2701</BeginOffset><EndOffset>2734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Taban dört dakikada sökülebiliyor</Text><BeginOffset>2701</BeginOffset><EndOffset>2734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri gelen her çift bize bir şey öğretiyor, çünkü ilk defa ürünlerimizin nasıl öldüğünü görüyoruz</Text><BeginOffset>2736</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2780</BeginOffset><EndOffset>2785</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri gelen her çift bize bir şey öğretiyor</Text><BeginOffset>2736</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk defa ürünlerimizin nasıl öldüğünü görüyoruz</Text><BeginOffset>2786</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2835</BeginOffset><EndOffset>2842</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri gelen her çift bize bir şey öğretiyor, çünkü ilk defa ürünlerimizin nasıl öldüğünü görüyoruz</Text><BeginOffset>2736</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kamyon şoförlerinin hep sağ topuğu, fayans ustalarının hep burun kısmını aşındırdığını keşfettik</Text><BeginOffset>2844</BeginOffset><EndOffset>2940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2942</BeginOffset><EndOffset>2950</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin, kamyon şoförlerinin hep sağ topuğu, fayans ustalarının hep burun kısmını aşındırdığını keşfettik</Text><BeginOffset>2835</BeginOffset><EndOffset>2940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık sadece o noktaları güçlendiriyoruz</Text><BeginOffset>2951</BeginOffset><EndOffset>2991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yüzden artık sadece o noktaları güçlendiriyoruz</Text><BeginOffset>2942</BeginOffset><EndOffset>2991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En büyük zorluğumuz insan bulmaktı</Text><BeginOffset>2993</BeginOffset><EndOffset>3027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>En büyük zorluğumuz insan bulmaktı</Text><BeginOffset>2993</BeginOffset><EndOffset>3027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu dikişi bilen son ustalarımızı on beş yıl önce kendi ellerimizle emekli etmiştik</Text><BeginOffset>3029</BeginOffset><EndOffset>3111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu dikişi bilen son ustalarımızı on beş yıl önce kendi ellerimizle emekli etmiştik</Text><BeginOffset>3029</BeginOffset><EndOffset>3111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapılarını tek tek çalıp özür diledim</Text><BeginOffset>3113</BeginOffset><EndOffset>3150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çalıp</Text><BeginOffset>3132</BeginOffset><EndOffset>3137</EndOffset></Span></Conn>
    <Arg1><Span><Text>özür diledim</Text><BeginOffset>3138</BeginOffset><EndOffset>3150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapılarını tek tek çalıp</Text><BeginOffset>3113</BeginOffset><EndOffset>3137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapılarını tek tek çalıp özür diledim</Text><BeginOffset>3113</BeginOffset><EndOffset>3150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraftaki yetmiş dört yaşındaki hanımefendi şu anda otuz çırağın öğretmeni ve şirketin en korkulan kişisidir</Text><BeginOffset>3152</BeginOffset><EndOffset>3266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraftaki yetmiş dört yaşındaki hanımefendi şu anda otuz çırağın öğretmeni ve şirketin en korkulan kişisidir</Text><BeginOffset>3152</BeginOffset><EndOffset>3266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi rakamlara gelelim</Text><BeginOffset>3268</BeginOffset><EndOffset>3291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi rakamlara gelelim</Text><BeginOffset>3268</BeginOffset><EndOffset>3291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk on sekiz ay, şu grafikteki derin çukur, gerçekten korkutucuydu</Text><BeginOffset>3293</BeginOffset><EndOffset>3359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk on sekiz ay, şu grafikteki derin çukur, gerçekten korkutucuydu</Text><BeginOffset>3293</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masrafı peşin yapıp parayı damla damla topladığımız için evimi ipotek ettirmek zorunda kaldım</Text><BeginOffset>3361</BeginOffset><EndOffset>3454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yapıp</Text><BeginOffset>3375</BeginOffset><EndOffset>3380</EndOffset></Span></Conn>
    <Arg1><Span><Text>parayı damla damla topladığımız için</Text><BeginOffset>3381</BeginOffset><EndOffset>3417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masrafı peşin yapıp</Text><BeginOffset>3361</BeginOffset><EndOffset>3380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3413</BeginOffset><EndOffset>3417</EndOffset></Span></Conn>
    <Arg1><Span><Text>evimi ipotek ettirmek zorunda kaldım</Text><BeginOffset>3418</BeginOffset><EndOffset>3454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masrafı peşin yapıp parayı damla damla topladığımız</Text><BeginOffset>3361</BeginOffset><EndOffset>3412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3456</BeginOffset><EndOffset>3461</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk on sekiz ay, şu grafikteki derin çukur, gerçekten korkutucuydu. Masrafı peşin yapıp parayı damla damla topladığımız için evimi ipotek ettirmek zorunda kaldım</Text><BeginOffset>3293</BeginOffset><EndOffset>3454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün yüzde otuz beş daha az bot üretirken yüzde yirmi daha fazla kâr ediyoruz</Text><BeginOffset>3462</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>üretirken</Text><BeginOffset>3495</BeginOffset><EndOffset>3504</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzde yirmi daha fazla kâr ediyoruz</Text><BeginOffset>3505</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak bugün yüzde otuz beş daha az bot üretirken</Text><BeginOffset>3456</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ancak bugün yüzde otuz beş daha az bot üretirken yüzde yirmi daha fazla kâr ediyoruz</Text><BeginOffset>3456</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hammadde faturamız yarıya indi</Text><BeginOffset>3542</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Hammadde faturamız yarıya indi</Text><BeginOffset>3542</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşterilerimizin yüzde doksan altısı sözleşmesini yeniliyor, bu sayede reklama neredeyse hiç para harcamıyoruz</Text><BeginOffset>3574</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu sayede</Text><BeginOffset>3635</BeginOffset><EndOffset>3644</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müşterilerimizin yüzde doksan altısı sözleşmesini yeniliyor</Text><BeginOffset>3574</BeginOffset><EndOffset>3633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>reklama neredeyse hiç para harcamıyoruz</Text><BeginOffset>3645</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3686</BeginOffset><EndOffset>3690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak bugün yüzde otuz beş daha az bot üretirken yüzde yirmi daha fazla kâr ediyoruz. Hammadde faturamız yarıya indi. Müşterilerimizin yüzde doksan altısı sözleşmesini yeniliyor, bu sayede reklama neredeyse hiç para harcamıyoruz</Text><BeginOffset>3456</BeginOffset><EndOffset>3684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gezegen için iyi olanla bilanço için iyi olan arasında seçim yapmak zorunda olduğumuz fikri bir doğa kanunu değildir</Text><BeginOffset>3691</BeginOffset><EndOffset>3807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Yani gezegen için iyi olanla bilanço için iyi olan arasında seçim yapmak zorunda olduğumuz fikri bir doğa kanunu değildir</Text><BeginOffset>3686</BeginOffset><EndOffset>3807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, kötü yazılmış bir sözleşmedir</Text><BeginOffset>3809</BeginOffset><EndOffset>3841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3843</BeginOffset><EndOffset>3845</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, kötü yazılmış bir sözleşmedir</Text><BeginOffset>3809</BeginOffset><EndOffset>3841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözleşmeler yeniden yazılabilir</Text><BeginOffset>3846</BeginOffset><EndOffset>3877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve sözleşmeler yeniden yazılabilir</Text><BeginOffset>3843</BeginOffset><EndOffset>3877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demiryolcunun botlarına yeni taban taktık</Text><BeginOffset>3879</BeginOffset><EndOffset>3920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Demiryolcunun botlarına yeni taban taktık</Text><BeginOffset>3879</BeginOffset><EndOffset>3920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize otuz yıl sonra tekrar yazacağını söyledi</Text><BeginOffset>3922</BeginOffset><EndOffset>3967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bize otuz yıl sonra tekrar yazacağını söyledi</Text><BeginOffset>3922</BeginOffset><EndOffset>3967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3969</BeginOffset><EndOffset>3980</EndOffset></Span></Arg2>
  </Relation>
</Document>
