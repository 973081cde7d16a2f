<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>93</BeginOffset><EndOffset>96</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elimde tuttuğum bu şey sıradan bir tuğlaya benziyor olabilir</Text><BeginOffset>31</BeginOffset><EndOffset>91</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki hafta önce canlıydı</Text><BeginOffset>97</BeginOffset><EndOffset>120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ama iki hafta önce canlıydı</Text><BeginOffset>93</BeginOffset><EndOffset>120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir fırına girmedi ve hiçbir taş ocağından çıkmadı</Text><BeginOffset>122</BeginOffset><EndOffset>175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>144</BeginOffset><EndOffset>146</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir fırına girmedi</Text><BeginOffset>122</BeginOffset><EndOffset>143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir taş ocağından çıkmadı</Text><BeginOffset>147</BeginOffset><EndOffset>175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Hiçbir fırına girmedi ve hiçbir taş ocağından çıkmadı</Text><BeginOffset>122</BeginOffset><EndOffset>175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu laboratuvarımın bodrumundaki karanlık bir dolapta, çiftçilerin normalde yaktığı ayçiçeği saplarından yetiştirdim</Text><BeginOffset>177</BeginOffset><EndOffset>293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu laboratuvarımın bodrumundaki karanlık bir dolapta, çiftçilerin normalde yaktığı ayçiçeği saplarından yetiştirdim</Text><BeginOffset>177</BeginOffset><EndOffset>293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün size bunun nasıl yapıldığını ve neden bir gün böyle bir evde yaşamak isteyebileceğinizi anlatacağım</Text><BeginOffset>295</BeginOffset><EndOffset>400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>330</BeginOffset><EndOffset>332</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün size bunun nasıl yapıldığını</Text><BeginOffset>295</BeginOffset><EndOffset>329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neden bir gün böyle bir evde yaşamak isteyebileceğinizi anlatacağım</Text><BeginOffset>333</BeginOffset><EndOffset>400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün size bunun nasıl yapıldığını ve neden bir gün böyle bir evde yaşamak isteyebileceğinizi anlatacağım</Text><BeginOffset>295</BeginOffset><EndOffset>400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce biraz kötü haberle başlayalım</Text><BeginOffset>402</BeginOffset><EndOffset>436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Önce biraz kötü haberle başlayalım</Text><BeginOffset>402</BeginOffset><EndOffset>436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnşaat, insanlığın bu gezegende yaptığı en kirli işlerden biridir</Text><BeginOffset>438</BeginOffset><EndOffset>503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İnşaat, insanlığın bu gezegende yaptığı en kirli işlerden biridir</Text><BeginOffset>438</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yıl milyarlarca ton kum ve çakıl ve kireçtaşı ve demir cevherini yerin altından çıkarıp inanılmaz sıcaklıklarda pişiriyoruz</Text><BeginOffset>505</BeginOffset><EndOffset>632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>589</BeginOffset><EndOffset>596</EndOffset></Span></Conn>
    <Arg1><Span><Text>inanılmaz sıcaklıklarda pişiriyoruz</Text><BeginOffset>597</BeginOffset><EndOffset>632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yıl milyarlarca ton kum ve çakıl ve kireçtaşı ve demir cevherini yerin altından çıkarıp</Text><BeginOffset>505</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her yıl milyarlarca ton kum ve çakıl ve kireçtaşı ve demir cevherini yerin altından çıkarıp inanılmaz sıcaklıklarda pişiriyoruz</Text><BeginOffset>505</BeginOffset><EndOffset>632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu malzemelerle, ortalama elli ya da altmış yıl ayakta kalan yapılar yapıyoruz</Text><BeginOffset>634</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu malzemelerle, ortalama elli ya da altmış yıl ayakta kalan yapılar yapıyoruz</Text><BeginOffset>634</BeginOffset><EndOffset>712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bina yıkıldığında bütün bu emek ve enerji şehrin kenarındaki bir moloz tepesine gitmektedir</Text><BeginOffset>714</BeginOffset><EndOffset>809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yıkıldığında</Text><BeginOffset>723</BeginOffset><EndOffset>735</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bu emek ve enerji şehrin kenarındaki bir moloz tepesine gitmektedir</Text><BeginOffset>736</BeginOffset><EndOffset>809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bina yıkıldığında</Text><BeginOffset>714</BeginOffset><EndOffset>735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bir bina yıkıldığında bütün bu emek ve enerji şehrin kenarındaki bir moloz tepesine gitmektedir</Text><BeginOffset>714</BeginOffset><EndOffset>809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slaytta gördüğünüz dağ doğal bir dağ değil</Text><BeginOffset>811</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bu slaytta gördüğünüz dağ doğal bir dağ değil</Text><BeginOffset>811</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, benim doğduğum mahalleden geriye kalan şey</Text><BeginOffset>858</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O, benim doğduğum mahalleden geriye kalan şey</Text><BeginOffset>858</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mimarlık okulunda bize bir binanın nasıl başladığı hakkında beş yıl ders verdiler, fakat nasıl bittiği hakkında tek bir kelime etmediler</Text><BeginOffset>905</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>988</BeginOffset><EndOffset>993</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mimarlık okulunda bize bir binanın nasıl başladığı hakkında beş yıl ders verdiler</Text><BeginOffset>905</BeginOffset><EndOffset>986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nasıl bittiği hakkında tek bir kelime etmediler</Text><BeginOffset>994</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mimarlık okulunda bize bir binanın nasıl başladığı hakkında beş yıl ders verdiler, fakat nasıl bittiği hakkında tek bir kelime etmediler</Text><BeginOffset>905</BeginOffset><EndOffset>1041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ormanın böyle bir problemi yoktur</Text><BeginOffset>1043</BeginOffset><EndOffset>1076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>1078</BeginOffset><EndOffset>1090</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ormanın böyle bir problemi yoktur</Text><BeginOffset>1043</BeginOffset><EndOffset>1076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayaklarımızın altında yaşayan ve ölü olan her şeyi yeniden hammaddeye çeviren dev bir ağdır</Text><BeginOffset>1092</BeginOffset><EndOffset>1183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1122</BeginOffset><EndOffset>1124</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sebebi, ayaklarımızın altında yaşayan</Text><BeginOffset>1078</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölü olan her şeyi yeniden hammaddeye çeviren dev bir ağdır</Text><BeginOffset>1125</BeginOffset><EndOffset>1183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, ayaklarımızın altında yaşayan ve ölü olan her şeyi yeniden hammaddeye çeviren dev bir ağdır</Text><BeginOffset>1078</BeginOffset><EndOffset>1183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz buna miselyum diyoruz</Text><BeginOffset>1185</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz buna miselyum diyoruz</Text><BeginOffset>1185</BeginOffset><EndOffset>1210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazardan aldığınız mantar bu canlının sadece meyvesidir; asıl gövde, saç telinden çok daha ince olan milyonlarca beyaz iplikten oluşur</Text><BeginOffset>1212</BeginOffset><EndOffset>1346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Pazardan aldığınız mantar bu canlının sadece meyvesidir</Text><BeginOffset>1212</BeginOffset><EndOffset>1267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asıl gövde, saç telinden çok daha ince olan milyonlarca beyaz iplikten oluşur</Text><BeginOffset>1269</BeginOffset><EndOffset>1346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>asıl gövde, saç telinden çok daha ince olan milyonlarca beyaz iplikten oluşur</Text><BeginOffset>1269</BeginOffset><EndOffset>1346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu iplikler yiyecek ararken dokundukları her parçayı birbirine bağlarlar</Text><BeginOffset>1348</BeginOffset><EndOffset>1420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ararken</Text><BeginOffset>1368</BeginOffset><EndOffset>1375</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokundukları her parçayı birbirine bağlarlar</Text><BeginOffset>1376</BeginOffset><EndOffset>1420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yiyecek ararken</Text><BeginOffset>1360</BeginOffset><EndOffset>1375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>1422</BeginOffset><EndOffset>1439</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu iplikler yiyecek ararken dokundukları her parçayı birbirine bağlarlar</Text><BeginOffset>1348</BeginOffset><EndOffset>1420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>miselyum kendi kendini üreten bir yapıştırıcıdır</Text><BeginOffset>1441</BeginOffset><EndOffset>1489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1491</BeginOffset><EndOffset>1493</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka bir deyişle, miselyum kendi kendini üreten bir yapıştırıcıdır</Text><BeginOffset>1422</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun tek istediği biraz nem, biraz karanlık ve kimsenin istemediği bir yığın çöptür</Text><BeginOffset>1494</BeginOffset><EndOffset>1577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve onun tek istediği biraz nem, biraz karanlık ve kimsenin istemediği bir yığın çöptür</Text><BeginOffset>1491</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarif, ekmek yapmaktan çok da farklı değil</Text><BeginOffset>1579</BeginOffset><EndOffset>1621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tarif, ekmek yapmaktan çok da farklı değil</Text><BeginOffset>1579</BeginOffset><EndOffset>1621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sapları küçük parçalar halinde doğruyoruz ve içindeki diğer mikropları öldürmek için buhardan geçiriyoruz</Text><BeginOffset>1623</BeginOffset><EndOffset>1728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1665</BeginOffset><EndOffset>1667</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sapları küçük parçalar halinde doğruyoruz</Text><BeginOffset>1623</BeginOffset><EndOffset>1664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içindeki diğer mikropları öldürmek için buhardan geçiriyoruz</Text><BeginOffset>1668</BeginOffset><EndOffset>1728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1703</BeginOffset><EndOffset>1707</EndOffset></Span></Conn>
    <Arg1><Span><Text>buhardan geçiriyoruz</Text><BeginOffset>1708</BeginOffset><EndOffset>1728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve içindeki diğer mikropları öldürmek</Text><BeginOffset>1665</BeginOffset><EndOffset>1702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1730</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sapları küçük parçalar halinde doğruyoruz ve içindeki diğer mikropları öldürmek için buhardan geçiriyoruz</Text><BeginOffset>1623</BeginOffset><EndOffset>1728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir avuç mantar ekleyip karışımı istediğimiz şekildeki bir kalıba dolduruyoruz</Text><BeginOffset>1736</BeginOffset><EndOffset>1814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ekleyip</Text><BeginOffset>1752</BeginOffset><EndOffset>1759</EndOffset></Span></Conn>
    <Arg1><Span><Text>karışımı istediğimiz şekildeki bir kalıba dolduruyoruz</Text><BeginOffset>1760</BeginOffset><EndOffset>1814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra bir avuç mantar ekleyip</Text><BeginOffset>1730</BeginOffset><EndOffset>1759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bir avuç mantar ekleyip karışımı istediğimiz şekildeki bir kalıba dolduruyoruz</Text><BeginOffset>1730</BeginOffset><EndOffset>1814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada beş günün on saniyeye sıkıştırılmış halini izliyorsunuz</Text><BeginOffset>1816</BeginOffset><EndOffset>1878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Burada beş günün on saniyeye sıkıştırılmış halini izliyorsunuz</Text><BeginOffset>1816</BeginOffset><EndOffset>1878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu yayılan beyazlık, işini yapan milyonlarca küçük inşaat işçisidir</Text><BeginOffset>1880</BeginOffset><EndOffset>1947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Şu yayılan beyazlık, işini yapan milyonlarca küçük inşaat işçisidir</Text><BeginOffset>1880</BeginOffset><EndOffset>1947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer iki ıslak tuğlayı yan yana koyarsanız, bir gecede birbirlerine kaynarlar</Text><BeginOffset>1949</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyarsanız</Text><BeginOffset>1981</BeginOffset><EndOffset>1991</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gecede birbirlerine kaynarlar</Text><BeginOffset>1993</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer iki ıslak tuğlayı yan yana koyarsanız</Text><BeginOffset>1949</BeginOffset><EndOffset>1991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2028</BeginOffset><EndOffset>2032</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer iki ıslak tuğlayı yan yana koyarsanız, bir gecede birbirlerine kaynarlar</Text><BeginOffset>1949</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>harca bile ihtiyacınız yok</Text><BeginOffset>2033</BeginOffset><EndOffset>2059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Eğer iki ıslak tuğlayı yan yana koyarsanız, bir gecede birbirlerine kaynarlar. Yani harca bile ihtiyacınız yok</Text><BeginOffset>1949</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sonunda duvarı sıcak havayla kurutarak büyümeyi durduruyoruz</Text><BeginOffset>2061</BeginOffset><EndOffset>2124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kurutarak</Text><BeginOffset>2093</BeginOffset><EndOffset>2102</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyümeyi durduruyoruz</Text><BeginOffset>2103</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sonunda duvarı sıcak havayla kurutarak</Text><BeginOffset>2061</BeginOffset><EndOffset>2102</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En sonunda duvarı sıcak havayla kurutarak büyümeyi durduruyoruz</Text><BeginOffset>2061</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu adım önemli, çünkü kimse oturma odasının duvarından akşam yemeği toplamak istemez</Text><BeginOffset>2126</BeginOffset><EndOffset>2210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2142</BeginOffset><EndOffset>2147</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu adım önemli</Text><BeginOffset>2126</BeginOffset><EndOffset>2140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse oturma odasının duvarından akşam yemeği toplamak istemez</Text><BeginOffset>2148</BeginOffset><EndOffset>2210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu adım önemli, çünkü kimse oturma odasının duvarından akşam yemeği toplamak istemez</Text><BeginOffset>2126</BeginOffset><EndOffset>2210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu şey ne kadar sağlam</Text><BeginOffset>2225</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne kadar</Text><BeginOffset>2237</BeginOffset><EndOffset>2245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dürüst cevap, betonun yanına bile yaklaşamadığıdır</Text><BeginOffset>2254</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu şey ne kadar sağlam</Text><BeginOffset>2225</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dürüst cevap, betonun yanına bile yaklaşamadığıdır</Text><BeginOffset>2254</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onunla bir gökdelen veya bir köprü yapamazsınız</Text><BeginOffset>2306</BeginOffset><EndOffset>2353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2355</BeginOffset><EndOffset>2360</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onunla bir gökdelen veya bir köprü yapamazsınız</Text><BeginOffset>2306</BeginOffset><EndOffset>2353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir binadaki malzemenin büyük kısmı zaten hiçbir yük taşımamaktadır</Text><BeginOffset>2361</BeginOffset><EndOffset>2428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bir binadaki malzemenin büyük kısmı zaten hiçbir yük taşımamaktadır</Text><BeginOffset>2355</BeginOffset><EndOffset>2428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ara duvarların, tavan panellerinin ve yalıtımın görevi sadece sıcağı içeride, gürültüyü dışarıda tutmaktır</Text><BeginOffset>2430</BeginOffset><EndOffset>2536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2538</BeginOffset><EndOffset>2540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ara duvarların, tavan panellerinin ve yalıtımın görevi sadece sıcağı içeride, gürültüyü dışarıda tutmaktır</Text><BeginOffset>2430</BeginOffset><EndOffset>2536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mantar bu konuda olağanüstüdür</Text><BeginOffset>2541</BeginOffset><EndOffset>2571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve mantar bu konuda olağanüstüdür</Text><BeginOffset>2538</BeginOffset><EndOffset>2571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu videoda iki panele aynı anda alev tutuyoruz</Text><BeginOffset>2573</BeginOffset><EndOffset>2619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şu videoda iki panele aynı anda alev tutuyoruz</Text><BeginOffset>2573</BeginOffset><EndOffset>2619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soldaki plastik köpük kırk saniyede siyah bir su birikintisine dönüşüyor</Text><BeginOffset>2621</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2711</BeginOffset><EndOffset>2714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soldaki plastik köpük kırk saniyede siyah bir su birikintisine dönüşüyor</Text><BeginOffset>2621</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağdaki panelin</Text><BeginOffset>2695</BeginOffset><EndOffset>2710</EndOffset></Span><Span><Text>yalnızca yüzeyi kararıyor</Text><BeginOffset>2715</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağdaki panelin ise yalnızca yüzeyi kararıyor</Text><BeginOffset>2695</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkasında duran el benim elim</Text><BeginOffset>2742</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Arkasında duran el benim elim</Text><BeginOffset>2742</BeginOffset><EndOffset>2771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların bana en sık sorduğu sorular hep aynı üç şey hakkındadır: koku, böcekler ve alerji</Text><BeginOffset>2773</BeginOffset><EndOffset>2865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İnsanların bana en sık sorduğu sorular hep aynı üç şey hakkındadır: koku, böcekler ve alerji</Text><BeginOffset>2773</BeginOffset><EndOffset>2865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuru bir panel hafifçe kraker gibi kokmaktadır</Text><BeginOffset>2867</BeginOffset><EndOffset>2913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kuru bir panel hafifçe kraker gibi kokmaktadır</Text><BeginOffset>2867</BeginOffset><EndOffset>2913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde hiçbir spor bulunmaz; canlı, üreme aşamasına gelmesinden çok önce durdurulmuştur</Text><BeginOffset>2915</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İçinde hiçbir spor bulunmaz</Text><BeginOffset>2915</BeginOffset><EndOffset>2942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>canlı, üreme aşamasına gelmesinden çok önce durdurulmuştur</Text><BeginOffset>2944</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanların bana en sık sorduğu sorular hep aynı üç şey hakkındadır: koku, böcekler ve alerji. Kuru bir panel hafifçe kraker gibi kokmaktadır. İçinde hiçbir spor bulunmaz; canlı, üreme aşamasına gelmesinden çok önce durdurulmuştur</Text><BeginOffset>2773</BeginOffset><EndOffset>3002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim gerçek düşmanımız bunların hiçbiri değil, inşaat yönetmeliğidir</Text><BeginOffset>3004</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim gerçek düşmanımız bunların hiçbiri değil, inşaat yönetmeliğidir</Text><BeginOffset>3004</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir malzemeyi onaylatmak için onun hangi kategoriye ait olduğunu belirten bir form doldurmanız gerekiyor</Text><BeginOffset>3075</BeginOffset><EndOffset>3179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3100</BeginOffset><EndOffset>3104</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun hangi kategoriye ait olduğunu belirten bir form doldurmanız gerekiyor</Text><BeginOffset>3105</BeginOffset><EndOffset>3179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir malzemeyi onaylatmak</Text><BeginOffset>3075</BeginOffset><EndOffset>3099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>onun hangi kategoriye ait olduğunu belirten bir form doldurmanız gerekiyor</Text><BeginOffset>3105</BeginOffset><EndOffset>3179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formdaki seçenekler taş, metal, ahşap ve plastik</Text><BeginOffset>3181</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Formdaki seçenekler taş, metal, ahşap ve plastik</Text><BeginOffset>3181</BeginOffset><EndOffset>3229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dosyamız on bir ay boyunca bayındırlık bakanlığı ile tarım bakanlığı arasında gidip geldi</Text><BeginOffset>3231</BeginOffset><EndOffset>3320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dosyamız on bir ay boyunca bayındırlık bakanlığı ile tarım bakanlığı arasında gidip geldi</Text><BeginOffset>3231</BeginOffset><EndOffset>3320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen bahar küçük bir köy okulu için ilk gerçek binamızı, yirmi metrekarelik bir okuma odasını yaptık</Text><BeginOffset>3322</BeginOffset><EndOffset>3423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen bahar küçük bir köy okulu için ilk gerçek binamızı, yirmi metrekarelik bir okuma odasını yaptık</Text><BeginOffset>3322</BeginOffset><EndOffset>3423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün hammadde okulun penceresinden görülebilen tarlalardan geldi</Text><BeginOffset>3425</BeginOffset><EndOffset>3490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bütün hammadde okulun penceresinden görülebilen tarlalardan geldi</Text><BeginOffset>3425</BeginOffset><EndOffset>3490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalıpları çocuklar doldurdu ve her biri kendi tuğlasına bir isim verdi</Text><BeginOffset>3492</BeginOffset><EndOffset>3562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3520</BeginOffset><EndOffset>3522</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalıpları çocuklar doldurdu</Text><BeginOffset>3492</BeginOffset><EndOffset>3519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her biri kendi tuğlasına bir isim verdi</Text><BeginOffset>3523</BeginOffset><EndOffset>3562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kalıpları çocuklar doldurdu ve her biri kendi tuğlasına bir isim verdi</Text><BeginOffset>3492</BeginOffset><EndOffset>3562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kış boyunca o oda, yanındaki beton sınıfın üçte biri kadar yakıt harcadı</Text><BeginOffset>3564</BeginOffset><EndOffset>3636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kış boyunca o oda, yanındaki beton sınıfın üçte biri kadar yakıt harcadı</Text><BeginOffset>3564</BeginOffset><EndOffset>3636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elbette hatalar da yaptık</Text><BeginOffset>3638</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3665</BeginOffset><EndOffset>3672</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elbette hatalar da yaptık</Text><BeginOffset>3638</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuzey duvarını yeterince kaplamadığımız için köyün keçileri bir köşesini yediler</Text><BeginOffset>3674</BeginOffset><EndOffset>3754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3714</BeginOffset><EndOffset>3718</EndOffset></Span></Conn>
    <Arg1><Span><Text>köyün keçileri bir köşesini yediler</Text><BeginOffset>3719</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin, kuzey duvarını yeterince kaplamadığımız</Text><BeginOffset>3665</BeginOffset><EndOffset>3713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>3756</BeginOffset><EndOffset>3771</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin, kuzey duvarını yeterince kaplamadığımız için köyün keçileri bir köşesini yediler</Text><BeginOffset>3665</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyi kireçle sıvıyoruz</Text><BeginOffset>3772</BeginOffset><EndOffset>3798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri her şeyi kireçle sıvıyoruz</Text><BeginOffset>3756</BeginOffset><EndOffset>3798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün o odaya artık ihtiyaç kalmayacak</Text><BeginOffset>3800</BeginOffset><EndOffset>3840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir gün o odaya artık ihtiyaç kalmayacak</Text><BeginOffset>3800</BeginOffset><EndOffset>3840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün geldiği zaman köylüler duvarları kırıp tarlaya serecekler</Text><BeginOffset>3842</BeginOffset><EndOffset>3905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3856</BeginOffset><EndOffset>3861</EndOffset></Span></Conn>
    <Arg1><Span><Text>köylüler duvarları kırıp tarlaya serecekler</Text><BeginOffset>3862</BeginOffset><EndOffset>3905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün geldiği</Text><BeginOffset>3842</BeginOffset><EndOffset>3855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kırıp</Text><BeginOffset>3881</BeginOffset><EndOffset>3886</EndOffset></Span></Conn>
    <Arg1><Span><Text>tarlaya serecekler</Text><BeginOffset>3887</BeginOffset><EndOffset>3905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvarları kırıp</Text><BeginOffset>3871</BeginOffset><EndOffset>3886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>köylüler duvarları kırıp tarlaya serecekler</Text><BeginOffset>3862</BeginOffset><EndOffset>3905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç ay içinde ondan geriye hiçbir şey kalmayacak ve ertesi yaz aynı yerde ayçiçekleri büyüyecek</Text><BeginOffset>3907</BeginOffset><EndOffset>4001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3955</BeginOffset><EndOffset>3957</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç ay içinde ondan geriye hiçbir şey kalmayacak</Text><BeginOffset>3907</BeginOffset><EndOffset>3954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi yaz aynı yerde ayçiçekleri büyüyecek</Text><BeginOffset>3958</BeginOffset><EndOffset>4001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üç ay içinde ondan geriye hiçbir şey kalmayacak ve ertesi yaz aynı yerde ayçiçekleri büyüyecek</Text><BeginOffset>3907</BeginOffset><EndOffset>4001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz mimarlar hep sonsuza kadar duracak anıtların hayalini kurduk</Text><BeginOffset>4003</BeginOffset><EndOffset>4067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz mimarlar hep sonsuza kadar duracak anıtların hayalini kurduk</Text><BeginOffset>4003</BeginOffset><EndOffset>4067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bizim neslimizin görevi, nazikçe ortadan kaybolmayı bilen binalar yapmaktır</Text><BeginOffset>4069</BeginOffset><EndOffset>4150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bence bizim neslimizin görevi, nazikçe ortadan kaybolmayı bilen binalar yapmaktır</Text><BeginOffset>4069</BeginOffset><EndOffset>4150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4152</BeginOffset><EndOffset>4167</EndOffset></Span></Arg2>
  </Relation>
</Document>
